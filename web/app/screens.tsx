// Every screen: what it shows, what its keys do, and what Back does. play/navigation.ts says which one is up.
import type { ComponentChildren } from "preact";
import type { Account } from "../boards/index.tsx";
import { FlightPanel } from "../career/flight-panel.tsx";
import { CareerPanel } from "../career/panel.tsx";
import { Opened, ShiftGoals } from "../career/stars.tsx";
import { LazyEditor, LazyWayBack, leaveEditor } from "../editor/lazy-screen.tsx";
import type { Command } from "../input/index.ts";
import { Action } from "../kit/parts.tsx";
import { TrackActions } from "../library/track-actions.tsx";
import { Suitcase } from "../luggage/index.tsx";
import { GaragePanel } from "../menu/garage-panel.tsx";
import { Menu } from "../menu/menu.tsx";
import { MorePanel } from "../menu/more-panel.tsx";
import { TracksPanel } from "../menu/tracks-panel.tsx";
import type { Visit } from "../online/visit.ts";
import { Lazy } from "../platform/lazy.ts";
import { Podium } from "../play/cup-boards.tsx";
import { GhostTags } from "../play/ghost-parts.tsx";
import { Hud } from "../play/hud.tsx";
import type { Panel, Screen } from "../play/navigation.ts";
import { PauseBoard } from "../play/pause-board.tsx";
import { ResultsBoard } from "../play/results-board.tsx";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { ResultActions } from "../replay/result-actions.tsx";
import { ShareBoard } from "../replay/share.tsx";
import { SettingsBoard } from "../settings/settings.tsx";
import { text } from "../text/index.ts";
import { challengeLink, openFiles } from "./incoming.ts";
import { account, boards, currentVisit, online } from "./networked.ts";
import { onwardOf } from "./onward.ts";
import type { Parts } from "./wiring.ts";

export interface ScreenRow {
  view(screen: Screen): ComponentChildren;
  /** For the browser's Back, and for Escape unless `commands` has a pause. Only the first screen has none. */
  back?(): void;
  commands?: Partial<Record<Command, () => void>>;
  /** It hides the canvas, so the race behind it stands still. */
  covers?: boolean;
  /** What has to be downloaded before it can be shown. */
  part?: Lazy<unknown>;
}

const bench = new Lazy(() => import("../bench/panel.tsx"));
const controls = new Lazy(() => import("../settings/controls-board.tsx"));
const inspector = new Lazy(() => import("../inspector/inspector.tsx"));
const luggage = new Lazy(() => import("../luggage/game.tsx"));
const party = new Lazy(() => import("../party/screens.ts"));
const recent = new Lazy(() => import("../replay/recent-board.tsx"));

const once = <Module,>(part: Lazy<Module>, view: (module: Module) => ComponentChildren): ComponentChildren =>
  part.loaded.value && view(part.loaded.value);

function inRoom(
  view: (rooms: NonNullable<typeof online.loaded.value>, visit: Visit) => ComponentChildren,
): ComponentChildren {
  const visit = currentVisit();
  return visit && once(online, (rooms) => view(rooms, visit));
}

function withBoards(
  view: (module: NonNullable<typeof boards.loaded.value>, account: Account) => ComponentChildren,
): ComponentChildren {
  const { value } = account;
  return value && once(boards, (module) => view(module, value));
}

export function screensOf(parts: Parts): Record<Screen["name"], ScreenRow> {
  const { loop, navigation, launcher, drives, cups, replays, loader, progress } = parts;
  const close = (): void => navigation.close();
  const toMenu = (): void => launcher.showMenu();
  const inspect = (): void => void (navigation.inRoom.value || launcher.inspect());
  const pressOnPodium = (): void => document.querySelector<HTMLElement>(".podium .primary")?.click();
  const restart = (): void => drives.restart();
  const driving = {
    inspect,
    restart,
    pause: () => loop.setPaused(!loop.paused.value),
    confirm: () => loop.setPaused(false),
  };
  /** The bench needs a cart on the track. */
  const practise = (): void => {
    launcher.borrow({ mode: "practice" });
    if (loader.course?.races && !loader.work.value) {
      launcher.race();
      navigation.open("bench");
    } else {
      navigation.go({ name: "bench", from: { name: "race" } });
      launcher.race();
    }
  };
  const ownTrack = (): ComponentChildren =>
    drives.driven?.level.own && !navigation.inRoom.value && <TrackActions needs={parts} level={drives.driven.level} />;
  const hud = (): ComponentChildren => {
    const [field, outline] = [loop.field.value, loop.outline.value];
    if (!field || !outline || !loop.playing) return null;
    if (field.people.length > 1)
      return once(party, ({ SplitHud }) => <SplitHud needs={parts} field={field} outline={outline} />);
    return (
      <>
        <GhostTags loop={loop} ghosts={loop.ghosts.value} />
        <Hud needs={parts} goals={shiftGoals()} />
      </>
    );
  };
  const flightBoard = (day: number): ComponentChildren =>
    withBoards(({ FlightBoard }, own) => (
      <FlightBoard account={own} day={day} today={day === parts.flights.today.value} />
    ));
  const roomNews = (): ComponentChildren => inRoom(({ RoomNews }, visit) => <RoomNews visit={visit} />);
  const roomRace = (): boolean => navigation.inRoom.value && loop.field.value?.inRoom === true;
  const home = (name: Panel | null, content: ComponentChildren): ComponentChildren => (
    <>
      <Suitcase onClick={() => navigation.open("luggage")} />
      <Menu
        needs={parts}
        panel={name}
        party={parts.party.size.value > 1 && once(party, ({ PartyLine }) => <PartyLine needs={parts} />)}
      >
        {content}
      </Menu>
    </>
  );
  const atHome = { inspect, bench: practise, confirm: () => launcher.race() };
  const panel = (name: Panel, content: () => ComponentChildren): ScreenRow => ({
    view: () => home(name, content()),
    back: () => navigation.go({ name: "menu" }),
    commands: atHome,
  });
  const pressPrimary = (): void => document.querySelector<HTMLElement>(".panel .primary")?.click();
  const shiftGoals = (): ComponentChildren => parts.career.current.value && <ShiftGoals {...parts} />;

  return {
    menu: { view: () => home(null, flightBoard(parts.flights.today.value)), commands: atHome },
    tracks: panel("tracks", () => (
      <TracksPanel needs={parts} boards={account.value !== null} onFiles={(files) => openFiles(parts, files)} />
    )),
    garage: panel("garage", () => <GaragePanel needs={parts} />),
    more: panel("more", () => <MorePanel needs={parts} onBench={practise} />),
    career: { ...panel("career", () => <CareerPanel needs={parts} />), commands: { confirm: pressPrimary } },
    flight: {
      ...panel("flight", () => <FlightPanel needs={parts} board={flightBoard} />),
      commands: { confirm: pressPrimary },
    },
    race: {
      view: () => (
        <>
          {hud()}
          {roomNews()}
          {loop.paused.value && roomRace() && inRoom(({ RoomPause }, visit) => <RoomPause visit={visit} />)}
          {loop.paused.value && !roomRace() && (
            <PauseBoard needs={parts} warnings={once(party, ({ LostPads }) => <LostPads needs={parts} />)}>
              <Action onClick={() => navigation.open("controls")}>{text.controls.title}</Action>
              {ownTrack()}
            </PauseBoard>
          )}
          <LazyWayBack />
        </>
      ),
      back: () => (loop.paused.value ? toMenu() : loop.setPaused(true)),
      commands: { ...driving, bench: () => loop.field.value?.inRoom || navigation.open("bench") },
    },
    online: {
      part: online,
      view: () => once(online, ({ OnlineScreen }) => <OnlineScreen needs={parts} />),
      back: () => (currentVisit() ?? { leave: () => navigation.home() }).leave(),
      // Escape leads here from practice and from the results, and one press too many must not give up a seat.
      commands: { pause: () => currentVisit() || navigation.home(), confirm: () => currentVisit()?.press() },
    },
    leaderboard: {
      view: () => withBoards(({ LeaderboardScreen }, own) => <LeaderboardScreen account={own} />),
      back: close,
    },
    bench: {
      part: bench,
      view: () => (
        <>
          {hud()}
          {once(bench, ({ BenchPanel }) => (
            <BenchPanel needs={parts} />
          ))}
        </>
      ),
      back: close,
      commands: { ...driving, bench: close, step: () => loop.singleStep() },
    },
    results: {
      view: () =>
        loop.field.value &&
        loop.results.value && (
          <>
            <ResultsBoard
              needs={parts}
              field={loop.field.value}
              rows={loop.results.value}
              onward={onwardOf(parts)}
              earned={
                <>
                  {shiftGoals()}
                  <Opened career={parts.career} />
                  {inRoom(({ RoomStandings }, visit) => (
                    <RoomStandings visit={visit} />
                  ))}
                </>
              }
            >
              {withBoards(({ TrialBoard }, own) => (
                <TrialBoard account={own} />
              ))}
              {inRoom(({ SignalButtons }, visit) => (
                <SignalButtons visit={visit} />
              ))}
              {!cups.after.value && ownTrack()}
              <ResultActions needs={parts} />
            </ResultsBoard>
            {roomNews()}
          </>
        ),
      back: toMenu,
      commands: {
        inspect,
        restart,
        next: () =>
          onwardOf(parts)
            .find(({ shortcut }) => shortcut === text.keys.nextKey)
            ?.go(),
        watch: () => replays.watchOwn(),
        confirm: () => onwardOf(parts)[0]?.go(),
      },
    },
    podium: {
      view: () =>
        loop.field.value &&
        cups.after.value && <Podium needs={parts} field={loop.field.value} cup={cups.after.value} />,
      back: toMenu,
      // Through its buttons, which wait until the podium has been seen.
      commands: { next: pressOnPodium, confirm: pressOnPodium },
    },
    share: {
      view: () => (
        <ShareBoard needs={parts} heading={parts.flights.boast()} linkTo={(replay) => challengeLink(parts, replay)} />
      ),
      back: close,
      commands: { confirm: close },
    },
    replay: {
      view: () =>
        loop.playback.value &&
        loop.playbackState.value && (
          <ReplayScreen needs={parts} playback={loop.playback.value} state={loop.playbackState.value} />
        ),
      back: () => replays.stopWatching(),
      // The viewer has keys of its own.
      commands: { pause: () => {} },
    },
    recent: { part: recent, view: () => once(recent, ({ RecentBoard }) => <RecentBoard needs={parts} />), back: close },
    settings: {
      view: () => (
        <SettingsBoard needs={parts}>
          {withBoards(({ AccountSettings }, own) => (
            <AccountSettings account={own} />
          ))}
        </SettingsBoard>
      ),
      back: close,
      commands: { confirm: close },
    },
    controls: {
      part: controls,
      view: () => once(controls, ({ ControlsBoard }) => <ControlsBoard input={parts.input} onClose={close} />),
      back: close,
      commands: { confirm: close },
    },
    party: {
      part: party,
      view: () => once(party, ({ JoinBoard }) => <JoinBoard needs={parts} />),
      back: close,
      commands: { confirm: () => parts.party.start(launcher) },
    },
    inspector: {
      part: inspector,
      view: () =>
        once(
          inspector,
          ({ Inspector }) =>
            loader.inspection.value && <Inspector needs={parts} inspection={loader.inspection.value} />,
        ),
      back: close,
      commands: { inspect: close, confirm: () => launcher.driveInspected() },
    },
    luggage: {
      part: luggage,
      view: () =>
        once(luggage, ({ LuggageGame }) => (
          <LuggageGame
            input={parts.input}
            best={progress.luggageBest()}
            onScore={(score) => progress.submitLuggage(score)}
            onSound={(cue) => parts.sound.cue(cue)}
            onClose={close}
          />
        )),
      back: close,
      covers: true,
    },
    // The editor keeps the keyboard to itself, so its pause comes from a pad.
    editor: { view: () => <LazyEditor />, back: () => void leaveEditor(parts), covers: true },
    arrival: {
      view: (screen) => "view" in screen && screen.view,
      back: toMenu,
      // The draw-out has keys of its own.
      commands: { pause: () => {} },
      covers: true,
    },
  };
}
