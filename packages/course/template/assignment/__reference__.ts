/**
 * Counts the vowels in a text: a, e, i, o and u, small or capital.
 *
 * @param text - Any text. It may be empty.
 * @returns How many of its characters are vowels.
 */
export function countVowels(text: string): number {
  let count = 0;
  for (const letter of text.toLowerCase()) {
    if ("aeiou".includes(letter)) {
      count++;
    }
  }
  return count;
}

/**
 * Finds the word that has the most vowels.
 *
 * @param words - One word or more.
 * @returns That word. If several tie, the first of them.
 */
export function mostVowels(words: string[]): string {
  let best = words[0];
  for (const word of words) {
    if (countVowels(word) > countVowels(best)) {
      best = word;
    }
  }
  return best;
}
