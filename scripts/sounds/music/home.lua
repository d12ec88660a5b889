-- The hideout's music: the main theme as a slow waltz by the fire, and two verses that answer it.

local instruments = require("sounds.music.instruments")
local score = require("sounds.music.score")

-- Every verse begins and ends on D minor, so that they can follow in any order.
---@type sounds.Metre
local METRE = { tempo = 76, beats = 3, bars = 12 }

-- Each from its bass upwards. They are spread wide, since close low notes are muddy.
local CHORDS = {
  Dm = "D3 A3 D4 F4",
  F = "F2 F3 A3 C4",
  Gm = "G2 D3 Bb3 D4",
  G = "G2 D3 B3 D4",
  Am = "A2 E3 A3 C4",
  A = "A2 E3 A3 C#4",
  Bb = "Bb2 F3 Bb3 D4",
  C = "C3 G3 C4 E4",
}

---@param names string A chord for each bar.
---@return string[]
local function progression(names)
  local chords = {}
  for name in names:gmatch("%S+") do
    chords[#chords + 1] = assert(CHORDS[name], name)
  end
  return chords
end

---@param volume number
---@return { volume: number, reverb: number, reverb_seconds: number }
local function mix(volume)
  return { volume = volume, reverb = 0.3, reverb_seconds = 2.2 }
end

local LUTE = { gain = 1, pan = 0.15, loose = 0.025 }
local HARP = { gain = 0.42, pan = -0.25, loose = 0.018 }

local theme = score.section(METRE)
theme:pluck(
  instruments.lute,
  LUTE,
  [[mp D4:1 mf A4:2 | f Bb4:1.5 mp A4:.5 G4:1 | mf A4:1.5 mp G4:.5 F4:1 | E4:2 p C4:1 |
    mp D4 mf F4 f Bb4 | mf A4:2 mp F4:1 | mf G4:1.5 mp F4:.5 D4:1 | E4:3 |
    mf F4:1 ff D5:2 | f Bb4:1.5 mf A4:.5 G4:1 | F4 mp E4:1.5 p C#4:.5 | mp D4:3 |]]
)
theme:arpeggiate(
  instruments.harp,
  HARP,
  "mf $1:.5 p $2 $3:1 pp $2 |",
  progression("Dm Gm F C Bb F Gm A Bb Gm A Dm")
)
theme:define("home_music_1", mix(0.22))

-- A flute turns to F major, the one warm place in the score.
local air = score.section(METRE)
air:play(
  instruments.flute,
  { gain = 0.29, pan = 0.25 },
  [[-:2 mp A4:1 | mf D5:1.5 E5:.5 f F5:1 | mf E5:2 C5:1 | mp A4:2 -:1 |
    Bb4 mf D5 f F5 | ff G5:1.5 f F5:.5 E5:1 | F5:2 mf C5:1 | mp E5:2 -:1 |
    mf D5:1.5 E5:.5 F5:1 | D5:2 mp Bb4:1 | A4 mf E5 mp C5 | p D5:2 -:1 |]]
)
air:arpeggiate(
  instruments.harp,
  HARP,
  "mf $1:.5 p $2 $3 mp $4 p $3 pp $2 |",
  progression("Dm Bb C F Gm C F A Bb Gm Am Dm")
)
air:define("home_music_2", mix(0.14))

-- A cello raises the motto's sigh to B natural, and the lute replies while it holds.
local reverie = score.section(METRE)
reverie:play(
  instruments.viol,
  { gain = 0.3, pan = 0.2 },
  [[-:1 mp D3:2 | mf A3:3 | f B3:2 mf G3:1 | mp A3:3 |
    -:1 F3 mf Bb3 | C4:2 A3:1 | ff E4:2 f C4:1 | mf D4:3 |
    -:1 mp F3 mf Bb3 | mp G3 A3 mf Bb3 | mp A3:3 | p D3:2 -:1 |]]
)
reverie:pluck(
  instruments.lute,
  { gain = 0.7, pan = -0.1, loose = 0.025 },
  [[-:3 | -:1 p C5 A4 | -:3 | -:.5 mp D5 F5 E5 D5:1 |
    p F4:3 | -:3 | -:3 | -:.5 mp G4 Bb4 D5 Bb4:1 |
    F5:3 | p D5 | C#5 | -:1 A4:.5 F4 D4:1 |]]
)
reverie:arpeggiate(instruments.harp, HARP, "mf $1:1 p $4:2 |", progression("Dm F G Dm Bb F C Gm Bb Gm A Dm"))
reverie:define("home_music_3", mix(0.17))
