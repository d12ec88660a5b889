// The shape of what tools/editor_data.js gathers. Types are text in LuaLS's notation.

export interface Member {
  name: string;
  type: string;
  doc: string;
  /** Whether it is called with `:`. */
  isMethod?: boolean;
}

export interface ApiClass {
  doc: string;
  parents: string[];
  members: Member[];
}

export interface Api {
  classes: Record<string, ApiClass>;
  /** The class of each event, by the name that `exile.on` takes. */
  events: Record<string, string>;
}

/** The text of each file, by its path. */
export type Example = Record<string, string>;
