// What the page and the game tell each other. `engine/web/src/messages.rs` has the same, and explains each.

import type { Problem } from "./mod_files";

export type Purpose =
  { type: "play" } | { type: "join"; invitation: string } | { type: "try_mod" } | { type: "replay" };

export interface SimOptions {
  zone: string;
  seed?: number;
  ticks?: number;
  style?: string;
}

export type ToGame =
  | { type: "stored"; path: string; modified: number | null }
  | {
      type: "start";
      purpose: Purpose;
      build: number;
      atlases: string[];
      sampleRate: number;
      isWithoutMods: boolean;
      isTouchScreen: boolean;
      isProbed: boolean;
    }
  | { type: "bundled"; name: string }
  | { type: "fetch_progress"; download: number; bytes: number }
  | { type: "fetched"; download: number; error: string | null }
  | { type: "atlas"; name: string }
  | { type: "open_file"; name: string }
  | { type: "edit_mod"; files: Record<string, string> }
  | { type: "save" }
  | { type: "export_replay" }
  | { type: "text"; removed: number; inserted: string }
  | { type: "paste"; text: string }
  | { type: "gamepad"; buttons: string[]; sticks: number[][] }
  | { type: "mix"; frames: number }
  | { type: "sim"; request: number; options: SimOptions }
  | { type: "datagram"; socket: number }
  | { type: "response"; request: number; status: number; error: string | null };

export type Change =
  | { type: "file"; path: string; modified: number; length: number }
  | { type: "folder"; path: string }
  | { type: "removed"; path: string };

export interface TextField {
  x: number;
  y: number;
  width: number;
  height: number;
  text: string;
}

export type ToPage =
  | { type: "log"; level: string; text: string; isPrinted: boolean }
  | { type: "store"; changes: Change[] }
  | { type: "fetch_atlas"; name: string }
  | {
      type: "frame";
      mode: string;
      isLoading: boolean;
      isPaused: boolean;
      isTyping: boolean;
      textField: TextField | null;
    }
  | { type: "probe"; frame: unknown }
  | { type: "samples" }
  | { type: "download"; name: string }
  | { type: "mod_status"; isRunning: boolean; problems: Problem[] }
  | { type: "watch_replay" }
  | { type: "sim_result"; request: number; result: { Ok: unknown } | { Err: string } }
  | { type: "open_socket"; socket: number; address: string; token: string }
  | { type: "datagram"; socket: number }
  | { type: "close_socket"; socket: number }
  | { type: "request"; request: number; url: string; headers: [string, string][]; maxBytes: number }
  | { type: "start_fetch"; download: number; url: string; maxBytes: number }
  | { type: "stop_fetch"; download: number }
  | { type: "closed"; error: string | null };

export type Bytes = Uint8Array<ArrayBuffer>;
