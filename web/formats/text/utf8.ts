/** Marks a Blob that our own readers made, so that it is known to be sound UTF-8 and is not read twice. */
export const UTF8 = { type: "text/x-tesguino" };
