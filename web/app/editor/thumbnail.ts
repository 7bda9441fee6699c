// A slide in miniature, for the list. It is the real slide wherever that costs next to nothing.
import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { clicksOf, projectOn } from "../../deck/clicks.ts";
import "../../deck/slide.ts";
import { SAMPLES } from "../../engine/samples.ts";
import { Source } from "../../engine/source.ts";
import type { Slide } from "../../project/deck.ts";
import type { Project } from "../../project/project.ts";
import { define } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import { findManifest } from "../../views/options.ts";
import { scaleSlideTo } from "./scaled.ts";
import css from "./thumbnail.css?inline";

function isCheap(home: Project, slide: Slide): boolean {
  if (slide.homework) return false;
  if (!slide.show) return true;
  const { source, options } = projectOn(home, slide, 0);
  const isSmall = (source.sample === undefined || SAMPLES.has(source.sample)) && !Source.from(source).isLarge;
  return isSmall && findManifest(options.view)?.group === "stage" && !options.using;
}

class Thumbnail extends LitElement {
  static override styles = unsafeCSS(css);
  static override properties = { home: {}, slide: {}, isNear: { state: true } };
  declare home: Project;
  declare slide: Slide;
  declare isNear: boolean;

  protected override firstUpdated(): void {
    scaleSlideTo(this);
    new IntersectionObserver((entries) => {
      this.isNear = entries.at(-1)?.isIntersecting ?? false;
    }).observe(this);
  }

  protected override render(): TemplateResult {
    const { home, slide } = this;
    if (!this.isNear || !isCheap(home, slide))
      return html`<p>${slide.homework ? "Exercises" : slide.show && findManifest(slide.show.view)?.label}</p>`;
    const builtUp = clicksOf({ show: slide.show }) - 1;
    return html`<tesguino-slide .home=${home} .slide=${slide} .pressed=${builtUp}></tesguino-slide>`;
  }
}

define("tesguino-thumbnail", Thumbnail);
