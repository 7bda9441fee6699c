/** WebKit lets no worker of a page on file:// read any Blob. Gives the cause to report, if that is so. */
export function whyFilesAreBlocked(): Promise<string | undefined> {
  return new Blob(["?"]).text().then(
    () => undefined,
    () =>
      "cannot be read by this browser on a page opened from disk. Open the page from a web server, or in Chrome or Firefox.",
  );
}
