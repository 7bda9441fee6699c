/** What is left of a name without its spacing, case and punctuation. Accents stay, since they tell people apart. */
export function nameKey(name: string): string {
  const letters = name.normalize("NFKC").replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  // By way of capitals, “ß” is “ss” and Turkish “ı” is “i”. “İ” comes back with a spare dot.
  return letters.toLowerCase().toUpperCase().toLowerCase().replaceAll("i\u0307", "i").normalize();
}

export const tidied = (text: string): string => text.normalize().replace(/\s+/g, " ").trim();

export interface Student {
  name: string;
  /** The name as it was first typed, if it has been corrected. It still gives the numbers. */
  beganAs?: string;
}

export const seedName = ({ name, beganAs }: Student): string => nameKey(beganAs ?? name);
