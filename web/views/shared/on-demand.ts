import { notLoaded } from "../../engine/errors.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { failureNote } from "./failure.ts";

type Render = (context: Context) => Screen;

/** A tab off the path, whose code stays out of the main script until it is first shown. */
export function onDemand(load: () => Promise<Render>): Render {
  let render: Render | undefined;
  const start = async () => {
    render = await load().catch(notLoaded);
  };
  return (context) => {
    const { error } = context.wait("tab", render ? undefined : String(context.options.step), start);
    return render?.(context) ?? { question: "", sentence: "", main: failureNote(context, error) };
  };
}
