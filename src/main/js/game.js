import { Draws } from "./draws.js";
import { Emitter } from "./emitter.js";
import { followGame } from "./follow.js";
import { Forecast } from "./forecast.js";
import { stillOf } from "./frames.js";
import { forget, recall, remember } from "./memo.js";
import { editCommand, editOf, Outbox } from "./outbox.js";
import { Pace } from "./pace.js";
import { Refused } from "./refused.js";
import { DIRECTIONS } from "./rules.js";
import { Screen } from "./screen.js";
import { later, pause, within } from "./waiting.js";
import { send } from "./writes.js";

/** @import {Connection, Options} from "./connection.js" */
/** @import {Frame} from "./frames.js" */
/** @import {Attempt, Command, Entry} from "./outbox.js" */
/** @import {Pause} from "./pace.js" */
/** @import {Saved} from "./saved.js" */
/** @import {Cell, Direction, GameState, Schemas} from "./twenty48.js" */

/**
 * @typedef {object} GameEvents
 * @property {Frame} frame what to show next
 * @property {Command} blocked a command that does nothing, such as a move against a full edge, or any during a pause
 * @property {Pause | null} paused why the game takes no keys, or null once it does again
 * @property {number} pending how many commands the server has yet to confirm
 * @property {GameState} state the server's game has changed
 * @property {boolean} connection whether the server answers
 * @property {Refused} error the server refused commands, or the game is gone
 */

/** How long another tab has to send its own commands, before this one takes it for closed. */
const TAKE_OVER_MS = 2000;
/** Lets the attempt of a tab that won a race reach this tab's view of the storage. */
const CONFLICT_MS = 50;
/** How long a resumed game waits to learn how it began. Until then its spawns come from the server. */
const LEARNING_MS = 2000;
const REFUSED_MS = 5000;
/** How many request IDs the server keeps for a game. */
const REMEMBERED = 16;
/** These say nothing against the commands themselves, which are kept. */
const PASSING = [
  "unexpected-answer",
  "internal-error",
  "origin-not-allowed",
  "rate-limited",
  "storage-full",
];

/**
 * A game in play. Commands return at once, are shown as soon as their result is known, and are stored exactly once.
 * @extends {Emitter<GameEvents>}
 */
export class Game extends Emitter {
  #connection;
  #saved;
  #state;
  #outbox;
  #forecast;
  #screen;
  #open = new AbortController();
  /** @type {Promise<void> | undefined} */
  #sending;
  /** @type {GameState | undefined} News that waits while a request is out, as its answer may bring the frames. */
  #heard;
  /** @type {Refused | undefined} */
  #refused;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextSend;
  /** @type {Promise<void> | undefined} */
  #learning;
  #pace;
  /** @type {Entry[]} */
  #waiting = [];
  /** @type {Pause | null} */
  #paused = null;
  #pending = 0;

  /**
   * Games come from `Twenty48`.
   * @param {Connection} connection
   * @param {Saved} saved
   * @param {GameState} state
   */
  constructor(connection, saved, state) {
    super();
    this.#connection = connection;
    this.#saved = saved;
    this.#state = state;
    /** The play ID. Whoever has it can play this game. */
    this.id = String(state.id);
    this.#outbox = new Outbox(saved, state.watchId);
    this.#forecast = new Forecast(state);
    this.#pace = new Pace(connection);
    this.#screen = new Screen(stillOf(state), {
      frame: (frame) => this.emit("frame", frame),
      blocked: (command) => this.emit("blocked", command),
    });
    saved.onChange((name) => {
      if (name.includes(state.watchId) || name.endsWith(this.id))
        this.#hearOtherTab();
    }, this.#open.signal);
  }

  /**
   * Gets ready to work out moves, and sends any commands that were left.
   * @param {Game} game
   * @param {{spawnsAtStart?: number, stale?: boolean}} known
   */
  static async open(game, { spawnsAtStart, stale }) {
    if (spawnsAtStart !== undefined) await game.#learnSeed(spawnsAtStart);
    game.#accept(game.#state);
    game.#refresh();
    game.#send();
    game.#watchClock();
    if (stale)
      game.#inBackground(async () =>
        game.#hear(await game.#get("/v1/games/{id}")),
      );
    else await within(LEARNING_MS, game.#learning);
    return game;
  }

  /** The game as the server last gave it. */
  get state() {
    return this.#state;
  }

  /** The latest frame, which may be ahead of `state`. */
  get frame() {
    return this.#screen.frame;
  }

  /** How many commands have not been shown yet. */
  get behind() {
    return this.#waiting.length - this.#forecast.length;
  }

  /** Whether the server answered the last request. */
  get online() {
    return this.#pace.online;
  }

  /** Why the game takes no keys just now, or null. */
  get paused() {
    return this.#pace.pauseOf(
      this.#state,
      this.#waiting[0],
      this.#forecast.isBlind(this.#waiting.length),
    );
  }

  /** Milliseconds in which a key still counts, which is a little less than until `endsAt`. Without that it is Infinity. */
  get timeLeft() {
    return this.#pace.timeLeft(this.#state);
  }

  /** @param {Direction | `Arrow${Capitalize<Direction>}` | (string & {})} direction a word, its letter, or an arrow key's name */
  move(direction) {
    const word = String(direction)
      .toLowerCase()
      .replace(/^arrow/, "");
    const known = DIRECTIONS.find((each) => each === word || each[0] === word);
    if (!known)
      throw new TypeError(
        `${direction} is no direction. Use up, down, left or right.`,
      );
    this.#queue(known);
  }

  undo() {
    this.#queue("undo");
  }

  /**
   * @param {Cell} one
   * @param {Cell} other
   */
  swap(one, other) {
    this.#queue(editCommand("swap", [one, other]));
  }

  /** @param {Cell} cell */
  remove(cell) {
    this.#queue(editCommand("remove", [cell]));
  }

  resign() {
    this.#queue("resign");
  }

  /** Waits until every command is stored. It rejects if one has been refused since the last call. */
  async settled() {
    for (this.#send(); this.#sending; ) await this.#sending;
    const refused = this.#refused;
    this.#refused = undefined;
    if (refused) throw refused;
  }

  /**
   * The server's advice on the position after all commands so far.
   * @param {{effort?: Schemas["Effort"]} & Options} [options]
   */
  async hint({ effort, ...options } = {}) {
    await this.settled();
    return this.#connection.request(
      "get",
      "/v1/games/{id}/hint",
      { path: { id: this.id }, query: { effort } },
      options,
    );
  }

  /** Also shows what happens to the game elsewhere, until it is closed. */
  follow() {
    followGame(this.#connection, this.id, this.#open.signal, {
      state: (state) => this.#hear(state),
      connection: this.#setOnline,
      refused: (error) => this.#fail(error),
    });
    return this;
  }

  /** Stops following. Commands that wait are still sent. */
  close() {
    this.#open.abort();
  }

  /** @param {Command} command */
  #queue(command) {
    const isOver =
      this.#state.status !== "playing" &&
      command !== "undo" &&
      !editOf(command) &&
      !this.#waiting.length;
    if (isOver || this.paused) this.#show(() => this.emit("blocked", command));
    else {
      this.#waiting.push(this.#outbox.add(command));
      this.#showMore();
    }
    this.#send();
  }

  #refresh() {
    this.#waiting = this.#outbox.after(this.#state.version);
    this.#show(() =>
      this.#screen.showForecast(
        this.#forecast.base,
        this.#forecast.steps(this.#waiting),
      ),
    );
  }

  #showMore() {
    this.#show(() =>
      this.#screen.showSteps(this.#forecast.more(this.#waiting)),
    );
  }

  /** @param {() => void} [frames] shows them. Then this tells what else has changed, and makes the draws for the next. */
  #show(frames) {
    this.together(() => {
      const pending = this.#waiting.length;
      this.#screen.expect(pending);
      frames?.();
      this.#screen.updatePending();
      if (pending !== this.#pending) this.emit("pending", pending);
      const { paused } = this;
      if (paused !== this.#paused) this.emit("paused", paused);
      [this.#pending, this.#paused] = [pending, paused];
    });
    const { moveCount } = this.#state;
    this.#forecast.draws
      ?.prepare(moveCount, moveCount + this.#waiting.length)
      .then((more) => more && this.behind && this.#showMore());
  }

  /** Says when time is up, and then asks for the game's end, which no write brings. */
  #watchClock() {
    if (
      !this.#state.endsAt ||
      (!this.timeLeft && this.#state.status !== "playing")
    )
      return;
    later(Math.min(this.timeLeft || 500, 60_000), this.#open.signal, () =>
      this.#inBackground(async () => {
        this.#show();
        if (!this.timeLeft) this.#hear(await this.#get("/v1/games/{id}"));
        this.#watchClock();
      }),
    );
  }

  #send() {
    this.#sending ??= (async () => {
      // Commands that are given in one go travel together.
      await null;
      try {
        const next = () => this.#outbox.next(this.#state.version);
        for (
          let attempt = next();
          attempt;
          attempt = this.#pace.refused ? undefined : next()
        )
          await this.#attempt(attempt);
      } finally {
        this.#sending = undefined;
      }
      if (this.#heard) this.#hear(this.#heard);
    })();
  }

  /** @param {Attempt & {isNew?: boolean}} attempt */
  async #attempt(attempt) {
    const { entries } = attempt;
    let mayHaveLanded = !attempt.isNew;
    try {
      const answer = await send(this.#connection, this.id, attempt, {
        onConnection: (online) => {
          mayHaveLanded ||= !online;
          this.#setOnline(online);
        },
      });
      this.#pace.refused = false;
      this.together(() => {
        const state = "game" in answer ? answer.game : answer;
        if (state.version > attempt.expectedVersion)
          this.#pace.learnFrom(state);
        if (state.version >= this.#state.version) {
          this.#screen.expect(
            Math.max(0, this.#waiting.length - entries.length),
          );
          if ("items" in answer) this.#screen.showMoves(entries, answer);
          else this.#screen.showResult(entries[0], stillOf(answer));
          this.#accept(state);
        }
        this.#outbox.finish(attempt);
        this.#refresh();
      });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.together(() => {
        this.#settleRefused(attempt, error, mayHaveLanded);
        this.#refresh();
      });
      if (error.code === "version-conflict") await pause(CONFLICT_MS);
    }
  }

  /**
   * @param {Attempt} attempt
   * @param {Refused} error
   * @param {boolean} mayHaveLanded whether an earlier try may have been stored without an answer
   */
  #settleRefused(attempt, error, mayHaveLanded) {
    const { game } = error.problem;
    const { entries, expectedVersion } = attempt;
    this.#pace.refused = PASSING.includes(error.code);
    // A server that is behind the attempt has been restored from a backup, and its board wins.
    if (
      game &&
      (game.version > this.#state.version || game.version < expectedVersion)
    )
      this.#accept(game);
    if (this.#pace.refused) {
      this.#sendIn(REFUSED_MS);
      this.#fail(error);
    } else if (error.code !== "version-conflict") {
      this.#outbox.finish(attempt);
      if (this.#isExpected(error))
        for (const entry of entries) this.#screen.showBlocked(entry);
      else if (!game) this.#fail(error);
    } else if (
      mayHaveLanded &&
      Number(game?.version) - expectedVersion > REMEMBERED
    ) {
      // The server may have forgotten the attempt, which could then count twice. All that waits was typed on a board that is long gone.
      this.#outbox.clear();
      this.#fail(error);
    } else this.#outbox.withdraw(attempt);
  }

  /** @param {number} milliseconds */
  #sendIn(milliseconds) {
    clearTimeout(this.#nextSend);
    this.#nextSend = later(milliseconds, this.#open.signal, () => this.#send());
  }

  /**
   * Keys that run on past a game's natural end are no error. Keys that a clock has cut off are.
   * @param {Refused} error
   */
  #isExpected({ code }) {
    const cutOff =
      this.#state.endReason === "round-closed" ||
      this.#state.endReason === "time-up";
    return (
      ["nothing-to-undo", "none-left", "illegal-move"].includes(code) ||
      (code === "game-finished" && !cutOff)
    );
  }

  /**
   * @template {"/v1/games/{id}" | "/v1/games/{id}/replay"} Route
   * @param {Route} route
   * @returns {Promise<Route extends "/v1/games/{id}" ? GameState : Schemas["Replay"]>}
   */
  #get(route) {
    const options = {
      signal: this.#open.signal,
      onConnection: this.#setOnline,
    };
    return /** @type {Promise<never>} */ (
      this.#connection.request(
        "get",
        /** @type {"/v1/games/{id}"} */ (route),
        { path: { id: this.id } },
        options,
      )
    );
  }

  #hearOtherTab() {
    const memo = recall(this.#saved, this.id);
    if (memo && memo.state.version > this.#state.version)
      this.together(() => this.#accept(memo.state));
    this.#refresh();
    this.#sendIn(TAKE_OVER_MS);
  }

  /** @param {GameState} state */
  #hear(state) {
    this.#heard = this.#sending && state;
    if (this.#sending || state.version <= this.#state.version) return;
    this.together(() => {
      this.#accept(state);
      this.#refresh();
    });
  }

  /** @param {GameState} state */
  #accept(state) {
    const isNews = state.version !== this.#state.version;
    this.#state = { ...state, id: this.id };
    this.#forecast.rebase(this.#state);
    remember(this.#saved, this.#state, this.#forecast.draws?.spawnsAtStart);
    if (isNews) this.emit("state", this.#state);
    // A head start may be a given position or imported moves, and only the replay tells which.
    if (
      state.seed !== null &&
      !state.ranked &&
      !state.contest &&
      !this.#forecast.draws &&
      crypto.subtle
    )
      this.#learning ??= this.#inBackground(async () => {
        const { grid, rules } = await this.#get("/v1/games/{id}/replay");
        await this.#learnSeed(grid ? 0 : rules.startTiles);
        this.#learning = undefined;
        this.#accept(this.#state);
        this.#refresh();
      });
  }

  /** @param {number} spawnsAtStart */
  async #learnSeed(spawnsAtStart) {
    const { seed, moveCount } = this.#state;
    // A page served without TLS has no SHA-256, and waits for each spawn as if the seed were secret.
    if (seed === null || !crypto.subtle) return;
    const draws = new Draws(seed, spawnsAtStart);
    await draws.prepare(moveCount, moveCount + this.#outbox.entries().length);
    this.#forecast.draws = draws;
  }

  /** @param {() => Promise<void>} work */
  async #inBackground(work) {
    try {
      await work();
    } catch (error) {
      if (error instanceof Refused) this.#fail(error);
      else if (!this.#open.signal.aborted) throw error;
    }
  }

  /** @param {boolean} online */
  #setOnline = (online) => {
    if (online === this.#pace.online) return;
    this.#pace.online = online;
    this.#show(() => this.emit("connection", online));
  };

  /** @param {Refused} error */
  #fail(error) {
    if (error.code === "game-not-found") forget(this.#saved, this.id);
    this.#refused = error;
    this.emit("error", error);
  }
}
