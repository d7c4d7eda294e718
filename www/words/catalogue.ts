import { language } from "../platform/settings.js";

/** The words in the current language. A message that Korean lacks fails the type check. */
export function catalogue<Words>(en: Words, ko: NoInfer<Words>): () => Words {
  return () => (language.value === "ko" ? ko : en);
}

/** One sentence for each member of a tagged union. */
export type Sentences<Union extends Record<Tag, string>, Tag extends string, Context = void> = {
  [Name in Union[Tag]]: (item: Extract<Union, Record<Tag, Name>>, context: Context) => string;
};

export function tell<Union extends Record<Tag, string>, Tag extends string, Context = void>(
  sentences: Sentences<Union, Tag, Context>,
  tag: Tag,
  item: Union,
  context: Context,
): string {
  return (sentences[item[tag]] as (item: Union, context: Context) => string)(item, context);
}
