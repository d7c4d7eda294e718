// A slide's small picture. Its run is made when it comes into sight, and freed once it is drawn
// and has been followed as far as the slide goes.

import {
  useEffect,
  useErrorBoundary,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "preact/hooks";
import { firstExample, plainStrategy } from "../../kit/facts.js";
import type { Guide } from "../../kit/guide.js";
import type { Lesson } from "../../kit/lesson.js";
import { placesIn } from "../../kit/stage/places.js";
import { pictureOf } from "../../kit/staging.js";
import { snapshotAt } from "../../modes/learn/beats.js";
import { type Params, wholeNumber, writeLink } from "../../platform/link.js";
import { language, palette } from "../../platform/settings.js";
import { Reading, sourceIn } from "../../player/input/source.js";
import { newDials, usePlayback } from "../../player/playback.js";
import { blankSheet, drawInto } from "../../share/slide.js";
import { kindOf, rangeOf, stepOf } from "./moment.js";

/** Drawn at this size, which leaves a picture room for its labels, and shown smaller. */
const BOX = { x: 0, y: 0, width: 448, height: 280 };

interface Props {
  lesson: Lesson;
  params: Params;
  guide?: Guide;
  /** `last` is the run's last step, if following the slide has shown it. */
  onFollowed(last?: number): void;
}

function Painter({
  lesson,
  params,
  guide,
  onDrawn,
  onFollowed,
}: Props & { onDrawn(image: string): void }) {
  const chapter =
    guide && (guide.chapters[params.chapter ?? ""] ?? Object.values(guide.chapters)[0]);
  const beat = chapter?.beats[wholeNumber(params.beat) ?? 0] ?? chapter?.beats.at(-1);
  const { input, dials } = useMemo(() => {
    const reading = new Reading(
      lesson.id,
      chapter?.source ?? sourceIn(params) ?? firstExample(lesson),
    );
    return {
      input: reading.cases[Number(params.case) - 1]?.input ?? reading.input,
      dials: newDials(undefined, undefined, (beat ?? params).view),
    };
  }, []);
  const { strategy = plainStrategy(lesson) } = chapter ?? params;
  const range = rangeOf(params);
  // A race's range counts the steps of whichever run leads.
  const playback = usePlayback(lesson, input, [strategy, range && params.vs], dials);
  const { main } = playback;
  useLayoutEffect(() => {
    playback.place(beat ? snapshotAt(main, beat.at).position : kindOf(params) ? stepOf(params) : 0);
  }, [playback]);
  const isThere = playback.reached !== undefined;
  useEffect(() => {
    if (!playback.reached) return;
    const context = blankSheet(BOX, 1);
    const picture = pictureOf(lesson, main.frame.value, playback.stageOf(main));
    drawInto(context, picture, BOX, { palette: palette.value, places: placesIn(params.places) });
    onDrawn(context.canvas.toDataURL());
  }, [playback, isThere]);
  const furthest = range && Number.isFinite(range.to) ? range.to : stepOf(params);
  const horizons = playback.tracks.map(({ horizon }) => horizon.value);
  const isFollowed =
    isThere && horizons.every(({ settled, position }) => settled || position >= furthest);
  useEffect(() => {
    if (!isFollowed || !playback.reached) return;
    const isWhole = horizons.every(({ settled }) => settled);
    onFollowed(isWhole ? playback.leader.horizon.value.position : undefined);
  }, [isFollowed]);
  return null;
}

function Developing(props: Props) {
  const frame = useRef<HTMLSpanElement>(null);
  const [isInSight, setInSight] = useState(false);
  const [image, setImage] = useState<string>();
  const [isFollowed, setFollowed] = useState(false);
  function onFollowed(last?: number): void {
    setFollowed(true);
    props.onFollowed(last);
  }
  // An input that does not read has no picture, and its lesson says why.
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setInSight(Boolean(seen.at(-1)?.isIntersecting)),
    );
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={frame}>
      {image && <img src={image} alt="" />}
      {isInSight && !isFollowed && !error && (
        <Painter {...props} onDrawn={setImage} onFollowed={onFollowed} />
      )}
    </span>
  );
}

export function Thumbnail(props: Props) {
  const link = useMemo(() => writeLink(props.lesson.id, props.params), [props.params]);
  return <Developing key={`${language.value}${palette.value.page}${link}`} {...props} />;
}
