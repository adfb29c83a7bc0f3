/** Has the browser download a lesson's file. Gives its name. */
export function saveFile(slug: string, source: string): string {
  const link = document.createElement("a");
  link.download = `${slug}.ts`;
  link.href = URL.createObjectURL(new Blob([source]));
  link.click();
  return link.download;
}
