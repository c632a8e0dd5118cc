// The colours of the portraits and the wordmark.

export const INK = "#11151f";
export const PAPER = "#f5ecd7";
export const RED = "#d3281e";
export const BRIGHT_RED = "#e5382c"; // thin lettering in RED sinks into the ink
export const WHITE = "#fff";
export const NAVY = "#6678ab";
export const GOLD = "#ffc93c";
export const GREEN = "#5fd868";
export const GLASS = "#a8e6ff";
export const BEAK = "#ff9442";
export const TONGUE = "#ff7a6e";
export const SHADE = "#2a124030";
export const LIGHT = "#ffffff80";
export const BLUSH = "#ff5a6e70";
