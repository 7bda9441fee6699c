// The headings that say what a column is for.

const named = (names: string) => {
  const pattern = new RegExp(`^(${names})$`, "iu");
  // Of `user.screen_name`, the last part counts.
  return (heading = "") =>
    heading.length < 80 && pattern.test(heading.replace(/^.*\.(?=\p{L})/u, "").replace(/[\s_.()-]+/g, ""));
};

export const NAMES = {
  index: named("|#|index|idx|id|no|nr|row|rank|x|unnamed:\\d+"),
  word: named("words?|terms?|tokens?|lemmas?|features?|wort|mot|palabra"),
  text: named("(full|raw|clean|self)?texts?|texto|texte|testo|tekst|текст|文本|本文"),
  prose: named(
    "contents?|body|(comment|answer|response|message|review|remark|sentence)s?(text)?|abstract|tweet|post|transcript|" +
      "utterance|speech|feedback|kommentar|antwort|comentario|respuesta|commentaire|réponse",
  ),
  label: named("title|name|label|headline|filename|titel|título|titre"),
  id: named("(doc|document|response|tweet|post)?id"),
  date: named(
    "\\p{L}*(date|year|time|timestamp)|date\\p{L}+|created(at|utc)?|published(at)?|datum|jahr|fecha|año|année|日期",
  ),
  section: named("type|category|section|relation(type)?|group|class"),
  mean: named(".*(mean|average|avg).*"),
  rating: named("(human|gold)?(sim|similarity|relatedness|score|rating)(score)?|human|gold|simlex\\d*"),
  item: named("(word|term|w|token)[\\da-d]?|[a-d]|question|query|stem"),
  answer: named("(correct|right)?(answer|synonym)|correct|target|expected|solution"),
  choice: named("(choice|option|distractor|wrong|alternative)[\\da-h]*"),
  aside: named("pos|source|notes?|comments?|lang|language|count|freq|frequency|author|id|rank"),
};

export const isKnownName = (heading: string): boolean =>
  !NAMES.index(heading) && Object.values(NAMES).some((isNamed) => isNamed(heading));

/** Not among the known names, since a row that holds “n” or “value” need not be a header. */
export const isCountName = named("counts?|n|freq|frequency|value|häufigkeit|anzahl|fréquence|effectif|frecuencia");
export const isContextName = named("var[12]|context|doc|document|(doc|document)id|chapter|year|decade");

/** pandas calls its margins All, which in lower case is only a word. */
export const isTotal = (label = ""): boolean => label === "All" || /^(totals?|sum|grand total)$/i.test(label);
