import { expect, test } from "vitest";
import { readCounts } from "./counts.ts";
import { gridOf } from "./grid.ts";
import { kindOf } from "./kind.ts";
import { sheetOf } from "./sheet.ts";

function read(text) {
  try {
    const { words, contexts, counts } = readCounts(text);
    const row = (word, at) => `${word}: ${counts.slice(at * contexts.length, (at + 1) * contexts.length).join(" ")}`;
    return [contexts.join(", "), ...words.map(row)].join(" / ");
  } catch (error) {
    return error.code ? error.message : error.stack;
  }
}

test.each([
  ",Henry V,King John\nfool,1.5,0\nice cream,0,12",
  "word,Henry V,King John\nfool,1.5,\nice cream,,12\n",
  "\tHenry V\tKing John\nfool\t1.5\t\n\n\t\t\nice cream\t\t12",
  "\tHenry V\tKing John\nfool\t1,5\t0\nice cream\t0\t12",
  "```csv\n,Henry V,King John\nfool,1.5,0\nice cream,0,12\n```",
  "Henry V\tKing John\nfool\t1.5\t0\nice cream\t0\t12",
  ";Henry V;King John\nfool;1,5;0\nice cream;0;12",
  "sep=;\n;Henry V;King John\nfool;1,5;0\nice cream;0;12",
  "Counts in two plays,,\n,,\n,Henry V,King John\nfool,1.5,0\nice cream,0,12",
  "Table 1, from the lecture\n\n,Henry V,King John\nfool,1.5,0\nice cream,0,12",
  "Counted in,2021\nword,Henry V,King John\nfool,1.5,0\nice cream,0,12",
  '"","Henry V","King John"\n"fool", 1.5 , 0\n"ice cream",0,12,,',
  ",,,\n,,Henry V,King John\n,fool,1.5,0\n,ice cream,0,12",
  "|   | **Henry V** | King John |\n|---|--:|--:|\n| fool | 1.5 | |\n| ice cream | 0 | 12 |",
  "           Henry V   King John\nfool           1.5\nice cream                   12",
  "Two plays\nword       Henry V   King John\nfool       1,5       0\nice cream  0         12",
  ",Henry V,King John,Total\nfool,1.5,0,1.5\nice cream,0,12,12\nTotal,1.5,12,13.5",
  ",word,Henry V,King John\n0,fool,1.5,0\n4,ice cream,0,12",
  '"Henry V" "King John"\n"fool" 1.5 0\n"ice cream" 0 12',
  '"term" "Henry V" "King John"\n"1" "fool" 1.5 0\n"2" "ice cream" 0 12',
  "Henry V,King John,word\n1.5,0,fool\n0,12,ice cream",
])("a table reads the same however it was pasted: %j", (text) => {
  expect(read(text)).toBe("Henry V, King John / fool: 1.5 0 / ice cream: 0 12");
});

test.each([
  ["data sugar\napricot 0 1\ndigital 2 0", "data, sugar / apricot: 0 1 / digital: 2 0"],
  [",1990,2000\nwar,3,4", "1990, 2000 / war: 3 4"],
  ["noun,1990,2000\nwar,3,4", "1990, 2000 / war: 3 4"],
  [',a\nx,"1,234"\ny,1 000', "a / x: 1234 / y: 1000"],
  [",a,b\nx,,\ntotal,1,1", "a, b / x: 0 0 / total: 1 1"],
  [",a\nx,1\ny,2\nAll,3", "a / x: 1 / y: 2 / All: 3"],
  [",a\ndoc 1,5\ndoc 2,3", "a / doc 1: 5 / doc 2: 3"],
  [";a;2;1990\nNA;1,5;12;3", "a, 2, 1990 / NA: 1.5 12 3"],
  ["My table\ndata\nid,12\nb,1.5\nx,", "data / id: 12 / b: 1.5 / x: 0"],
  ["My table\ncount\nx,3", "count / x: 3"],
  [",+,-\nx,1,2", "+, - / x: 1 2"],
  ["| b | id |\n| x | 12 | 1 |", "b, id / x: 12 1"],
  ["noun text 2000 1990\na 1 2 3", "text, 2000, 1990 / a: 1 2 3"],
  [",a,b\n0,1,2\n1,3,4", "a, b / 0: 1 2 / 1: 3 4"],
  [",a,b\n#tag,1,2\nNA,3,4", "a, b / #tag: 1 2 / NA: 3 4"],
  [',"a;b","c|d"\n"x,""y""",1,2', 'a;b, c|d / x,"y": 1 2'],
])("unusual tables are still tables: %j", (text, expected) => expect(read(text)).toBe(expected));

test.each([
  [",a,b\nx,1,-2", "Line 2 (“x”), column “b”: “-2” is negative"],
  [",a,b\n\nx,1,2\ny,many,2", "Line 4 (“y”), column “a”: “many” is not a number"],
  [",a,b\nx,many,few\ny,1,2", "Line 2 (“x”), column “a”: “many” is not a number"],
  [",a\nx,nan", "“nan” is not a number"],
  [",a\nx,1e99", "is too large"],
  ["\ta\nx\t1,234", "could be thousands or a decimal"],
  [",a,b\nx,1,2\nx,3,4", "“x” is on lines 2 and 3"],
  [",a,a\nx,1,2", "“a” heads columns 2 and 3"],
  [",a,b\nx,1,2\ny,1,2,3", "Line 3 (“y”) has more counts"],
  [",a,b\n,1,2\nx,3,4", "Line 2 has counts but no word"],
  ["x,1,2\ny,3,4", "Line 1 holds counts but no header"],
  ["a b c\nx 1 2 3\ny 1", "Line 3 (“y”) has blank cells"],
  ["", "needs a header line"],
])("a fault is reported by row and column: %j", (text, message) => expect(read(text)).toContain(message));

test.each([
  ['"","Var1","Var2","Freq"\n"1","cat","pet",12\n"2","dog","pet",4\n"3","dog","bone",7', "pet, bone"],
  ["word,context,count\ncat,pet,10\ndog,pet,4\ndog,bone,7\ncat,pet,2", "pet, bone"],
  ["book\tword\tn\nEmma\tcat\t12\nEmma\tdog\t4\nKim\tdog\t7", "Emma, Kim"],
  ["n,word,book\n12,cat,Emma\n4,dog,Emma\n7,dog,Kim", "Emma, Kim"],
  ["book,word,n,tf,idf\nEmma,cat,12,0.75,0.69\nEmma,dog,4,0.25,0\nKim,dog,7,1,0", "Emma, Kim"],
  ["word,year,count\ncat,1990,12\ndog,1990,4\ndog,2000,7", "1990, 2000"],
])("a long table is known for counts, and laid out wide: %j", (text, contexts) => {
  expect(kindOf(sheetOf(gridOf(text)))).toEqual({ kind: "counts", isSure: true });
  expect(read(text)).toBe(`${contexts} / cat: 12 0 / dog: 4 7`);
});

test("what only resembles a long table is not read as one", () => {
  expect(read("word,year,count\ncat,3,12\ndog,1,4")).toBe("year, count / cat: 3 12 / dog: 1 4");
  expect(read("word,a,count\ncat,3,12\ncat,1,4")).toContain("“cat” is on lines 2 and 3");
  expect(kindOf(sheetOf(gridOf("who,comment,n\nAnn,fine,1\nBo,bad,2"))).kind).toBe("documents");
});
