/**
 * Each game's part of the pages: its `Table`; the `scores` so far, and who `stayed`; its moves `inWords`; how they
 * are corrected (`formsOf`, `choicesToCorrect`); its statistics' `Details`; and perhaps a `forcedMove` to record
 * without asking.
 */

import * as cacho from "./cacho/index.js";
import * as oicho_kabu from "./oicho_kabu/index.js";

export const GAMES = { cacho, oicho_kabu };
