/** "Tic Tac Toe" for "tic-tac-toe". */
export const titleOf = (slug: string): string =>
  slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
