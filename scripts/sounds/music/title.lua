-- The main theme, in D minor. Its motto, a rising fifth and a sigh (D A Bb A), comes back in every other piece.

local instruments = require("sounds.music.instruments")
local score = require("sounds.music.score")

-- Both sections begin and end on the tonic, so that either can fade into the other.
---@type sounds.Metre
local METRE = { tempo = 66, beats = 4, bars = 8 }

-- A lone horn asks in four bars, and answers in four.
local lament = score.section(METRE)
lament:play(
  instruments.horn,
  { gain = 0.42, pan = 0.15 },
  [[mp D4:1 mf A4:2 Bb4:.5 A4 | G4:1.5 mp F4:.5 E4:1 C4 | D4 mf F4 f Bb4:1.5 mf A4:.5 | G4 mp F4 E4:2 -:1 |
    mf D4:1 f A4:2 Bb4:.5 C5 | ff D5:2 f C5:1 mf A4 | Bb4:1.5 G4:.5 mp F4:1 E4 | D4:3 -:1 |]]
)
lament:play(
  instruments.strings,
  { gain = 0.62, pan = -0.25 },
  [[mp F3+A3+D4:4 | G3+D4:2 G3+E4 | mf F3+Bb3+D4 mp G3+D4 | E3+A3+C#4 E3+A3+C#4 |
    F3+A3+D4:4 | f F3+Bb3+D4:2 F3+A3+C4 | mp G3+D4 E3+A3+C#4 | F3+A3+D4:4 |]]
)
lament:play(
  instruments.bass,
  { gain = 0.3 },
  "mp D2:4 | Bb2:2 C3 | Bb2 G2 | A2 A2 | D2:4 | mf Bb2:2 A2 | G2 A2 | mp D2:4 |"
)
lament:pluck(instruments.bell, { gain = 0.4, pan = 0.35 }, "D4:16")
lament:pluck(instruments.timpani, { gain = 0.42 }, "p D2:16 | mf D2:12 | p D2:4 |")
lament:play(instruments.timpani_roll, { gain = 0.2 }, "-:14.5 A2:1.5 -:16")
lament:define("title_music_1", { volume = 0.32, reverb = 0.42, reverb_seconds = 3.2 })

-- Violins and choir climb to the motto an octave higher, and come home through the flat second.
local anthem = score.section(METRE)
anthem:play(
  instruments.violins,
  { gain = 1, pan = -0.2 },
  [[mp D5:1 E5 mf F5:2 | mp E5:1 C5 A4:2 | mf Bb4:1 D5 f G5:2 | mf F5 E5 |
    f D5:1 ff A5:2 Bb5:.5 A5 | G5:2 f Eb5:1 Bb4 | mf F5:2 E5:1 mp C#5 | D5:3 -:1 |]]
)
anthem:play(
  instruments.choir,
  { gain = 0.62, pan = 0.3 },
  [[p A3+D4+F4:4 | mp A3+E4+A4 | mf Bb3+D4+G4:2 Bb3+D4+G4 | A3+D4+F4 A3+C#4+E4 |
    ff A3+D4+F4+A4:4 | f Bb3+D4+G4:2 Bb3+Eb4+G4 | mf A3+D4+F4 mp A3+C#4+E4 | p A3+D4+F4:4 |]]
)
anthem:play(
  instruments.bass,
  { gain = 0.3 },
  "mp D2:4 | C3 | mf Bb2:2 G2 | A2:4 | ff F2 | G2:2 G2 | mf A2:4 | mp D2 |"
)
anthem:pluck(instruments.bell, { gain = 0.4, pan = 0.35 }, "D4:16")
anthem:pluck(instruments.timpani, { gain = 0.5 }, "mp D2:16 | ff D2:12 | mp D2:4 |")
anthem:play(instruments.timpani_roll, { gain = 0.3 }, "-:14 A2:2 -:10 A2:2 -:4")
anthem:add(instruments.cymbal, { gain = 0.16, pan = -0.3 }, { 16 })
anthem:define("title_music_2", { volume = 0.39, reverb = 0.42, reverb_seconds = 3.2 })
