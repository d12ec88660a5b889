-- The materials that the base game's actors and props share.

---@type table<string, exile.Material>
return {
  bone = {
    color = "#dcd0b2",
    stain = "#8a7250",
    stained = 0.34,
    grain = { 9, 9, 9 },
    bump = 0.25,
    gloss = 0.25,
  },
  old_bone = { color = "#dcd3bd", stain = "#95846a", grain = { 5, 5, 3 }, bump = 0.25, cracks = 0.4 },
  horn = { color = "#4c4038", stain = "#2a211e", grain = { 12, 12, 24 }, bump = 0.3, gloss = 0.5 },
  hollow = { color = "#0c0809", gloss = 0 },
  sinew = { color = "#561e1c", stain = "#200e0e", grain = { 10, 14, 14 }, bump = 0.6, gloss = 0.4 },

  steel = { color = "#a2acbc", stain = "#5c5854", stained = 0.3, bump = 0.06, gloss = 1, metal = 1 },
  edge = { color = "#dce4f0", bump = 0, gloss = 1, metal = 0.4 },
  gold = { color = "#e0ac4c", stain = "#96692a", stained = 0.3, bump = 0.08, gloss = 1, metal = 1 },
  iron = { color = "#5e626a", stain = "#58382a", stained = 0.35, bump = 0.3, gloss = 0.5, metal = 0.6 },
  obsidian = { color = "#383048", stain = "#1c1826", bump = 0.15, gloss = 0.9, metal = 0.5 },

  cloth = { color = "#941e1c", stain = "#601416", grain = { 9, 9, 3 }, gloss = 0 },
  rags = { color = "#4a4a40", stain = "#26261f", grain = { 12, 12, 4 }, bump = 0.5, gloss = 0, vary = 0.3 },
  leather = { color = "#573a26", stain = "#33221a", bump = 0.3, gloss = 0.2, vary = 0.2 },
  parchment = { color = "#e0cc9c", stain = "#a8864e", gloss = 0 },

  timber = { color = "#74563a", stain = "#44301f", grain = { 20, 20, 3 }, bump = 0.5, vary = 0.25 },
  planks = { color = "#74502f", stain = "#402a19", grain = { 24, 3, 24 }, bump = 0.4, vary = 0.25 },
  bark = { color = "#5c4e44", stain = "#2c2420", grain = { 18, 18, 3.5 }, bump = 0.9, gloss = 0 },
  stone = { color = "#878075", stain = "#565049", bump = 0.4, cracks = 0.4, vary = 0.2 },
  dark_stone = {
    color = "#565463",
    stain = "#35333f",
    bump = 0.4,
    cracks = 0.4,
    vary = 0.2,
  },

  cyan_glow = { color = "#45e0ff", glow = 1 },
  ember_glow = { color = "#ff8a1e", glow = 1 },
  gold_glow = { color = "#ffcc4a", glow = 1 },
  green_glow = { color = "#a4f040", glow = 1 },
  purple_glow = { color = "#c860ff", glow = 1 },

  fire = { color = "#fff4b0", stain = "#ff5a10" },
  cyan_fire = { color = "#e8ffff", stain = "#18b0e8" },
  blue_fire = { color = "#dcecff", stain = "#3060f0" },
  gold_fire = { color = "#fffbd8", stain = "#e89c18" },
  purple_fire = { color = "#fbdcff", stain = "#9430ec" },
}
