import { decodeText } from "../src/decode";

const utf16 = (text) => Buffer.from(text, "utf16le");
/** Short files with one accented name are where statistical detectors go wrong. */
const filesWith = (name) => [
  `a,${name}`,
  `id;name;score\r\n7;${name};3\r\n8;Bob Lee;4\r\n`,
  `${"let total = 0;\n".repeat(500)}// ${name}\n`,
];

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE with a mark", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16 BE with a mark", (text) => utf16(`\ufeff${text}`).swap16()],
])("%s is read", (_, encode) => {
  const texts = ["", ...["Ann", "José", "O’Brien", "€5", "李雷", "Олег", "😀"].flatMap(filesWith)];
  expect(texts.map((text) => decodeText(encode(text)))).toEqual(texts);
});

test.each([
  ["Jos\xe9", "José"],
  ["S\xf8ren", "Søren"],
  ["O\x92Brien", "O’Brien"],
  ["\x8aimon", "Šimon"],
  ["\x805", "€5"],
])("Windows-1252 is read (%#)", (bytes, name) => {
  const files = filesWith(bytes).map((text) => Buffer.from(`${text}\n`, "latin1"));
  expect(files.map(decodeText)).toEqual(filesWith(name).map((text) => `${text}\n`));
});
