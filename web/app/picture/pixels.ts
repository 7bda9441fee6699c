// SVG as pixels.

export interface Drawing {
  /** CSS for the fonts that the picture needs. */
  fontFace?: string;
  /** By default twice the SVG's own, for a sharp projector. */
  size?: [width: number, height: number];
}

export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

export const asDataAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function toCanvas(svg: string, { fontFace = "", size }: Drawing): Promise<OffscreenCanvas> {
  const image = await loadImage(asDataAddress(svg.replace(">", `><style>${fontFace}</style>`)));
  const canvas = new OffscreenCanvas(...(size ?? [2 * image.width, 2 * image.height]));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export const toPng = async (svg: string, drawing: Drawing): Promise<Blob> =>
  (await toCanvas(svg, drawing)).convertToBlob();
