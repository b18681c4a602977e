export type Options = Record<string, unknown>;

export interface NamedSet {
  name: string;
  options: Options;
}

export interface ContractLimits {
  rounds: number;
  melds: number;
  smallest: number;
  cards: number;
}

/** An option's declaration, in the reader's language. */
export type Field = {
  name: string;
  label: string;
  help: string;
  needs?: { players: number; note: string };
} & (
  | { kind: "flag"; default: boolean }
  | { kind: "number"; default: number; low: number; high: number }
  | { kind: "choice"; default: string; values: Record<string, string> }
  | { kind: "contracts"; default: string[]; limits: ContractLimits }
);
