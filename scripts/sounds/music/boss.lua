-- The boss's music: the main theme in D Phrygian for low horns over war drums, and a layer for the boss's fury.

local instruments = require("sounds.music.instruments")
local score = require("sounds.music.score")

---@type sounds.Metre
local METRE = { tempo = 84, beats = 4, bars = 8 }

local march = score.section(METRE)
march:strike(instruments.war_drum, { gain = 0.8 }, "X.....X.....x...")
march:strike(instruments.tom, { gain = 0.6, pan = 0.35 }, "...x....X.o...x....x....X.o..oxX")
march:strike(instruments.sticks, { gain = 0.18, pan = -0.45 }, "..X.x..x.X...x.x")
march:pluck(instruments.bell, { gain = 0.42, pan = -0.2 }, "ff D3:16")
march:play(instruments.bass, { gain = 0.14 }, "D2:8")
march:pluck(
  instruments.spiccato,
  { gain = 0.45, pan = -0.3 },
  "ff D2:.5 mp D2 f Eb2 ff D2 mp D2 f C2 ff D2 f Eb2 |"
)
march:play(
  instruments.horn,
  { gain = 0.5, pan = 0.2 },
  [[f D3:1 A3:2 Bb3:.5 A3 | G3:1.5 mf F3:.5 Eb3:2 | D3:3 Eb3:1 | mp D3:3 -:1 |
    f D3:1 A3:2 Bb3:.5 A3 | ff D4:2 Eb4 | D4 f Bb3:.5 A3 G3:1 | A3:2 mf Eb3 |]]
)
march:play(
  instruments.choir,
  { gain = 0.36, pan = -0.15 },
  "-:8 | mp A3+D4:4 | A3+D4 | mf D4+F4 | f Bb3+G4 | Bb3+G4 | mf C4+F4 |"
)
march:define("boss_music", { volume = 0.37, reverb = 0.28, reverb_seconds = 2.4 })

-- It keeps above the march and between its beats, so that the two add up to more without turning to mud.
local fury = score.section(METRE)
fury:arpeggiate(
  instruments.spiccato,
  { gain = 0.6, pan = -0.35 },
  "ff $1:.25 mp $2 $3 f $1 mp $2 $3 f $4 mp $3",
  {
    "D5 A4 F4 Eb5",
    "D5 A4 F4 F5",
    "D5 Bb4 G4 Eb5",
    "Eb5 Bb4 G4 F5",
    "D5 A4 F4 Eb5",
    "D5 A4 G4 Eb5",
    "D5 A4 F4 Eb5",
    "D5 A4 F4 F5",
    "F5 D5 A4 G5",
    "F5 D5 A4 A5",
    "G5 D5 Bb4 A5",
    "G5 Eb5 Bb4 Bb5",
    "G5 D5 Bb4 Bb5",
    "G5 D5 Bb4 A5",
    "F5 C5 A4 G5",
    "Eb5 C5 A4 F5",
  }
)
fury:play(
  instruments.choir,
  { gain = 0.45, pan = 0.3 },
  [[f D4:1 A4:2 Bb4:.5 A4 | G4:2 Eb4 | mf D4:4 | -:4 |
    f D4:1 A4:2 Bb4:.5 A4 | ff D5:2 Eb5 | D5 f G4 | A4 Eb4 |]]
)
fury:strike(
  instruments.snare,
  { gain = 0.6, pan = 0.15 },
  "..o.X..o.o.oX.o. ..o.X..o.o.oX.xx ..o.X..o.o.oX.o. ..o.X..oooxxXxXX"
)
fury:pluck(instruments.timpani, { gain = 0.5 }, "-:.75 D3:1.5 A2:1.25 A2:.5 |")
fury:add(instruments.cymbal, { gain = 0.24, pan = 0.4 }, { 0, 8, 16, 24 })
fury:define("boss_music_fury", { volume = 0.22, reverb = 0.28, reverb_seconds = 2.4 })
