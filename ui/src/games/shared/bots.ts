const NAMES: Record<string, string> = {
  easy: "The easy bot",
  perfect: "The perfect bot",
  beginner: "The beginner bot",
  casual: "The casual bot",
  greedy: "The greedy bot",
  expert: "The expert bot",
  master: "The master bot",
};

export const botName = (bot: string) => NAMES[bot] ?? bot;
