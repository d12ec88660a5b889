-- The music of the wilds: four sparse sections for exploring, and a layer for battle that fits over any of them.
-- It fits because all keep to D Phrygian, and none moves its bass from D.

local instruments = require("sounds.music.instruments")
local score = require("sounds.music.score")

---@type sounds.Metre
local METRE = { tempo = 64, beats = 4, bars = 8 }

---@param volume number
---@return { volume: number, reverb: number, reverb_seconds: number }
local function far_away(volume)
  return { volume = volume, reverb = 0.55, reverb_seconds = 4.5 }
end

-- The pedal comes and goes, since a steady one tires the ear. No tune starts within the first beats, where sections
-- overlap.
local PEDAL = { gain = 0.14 }

-- A lute tries to remember the theme.
local memory = score.section(METRE)
memory:play(instruments.bass, PEDAL, "D2:10 -:6 mp D2:8 -:8")
memory:play(instruments.strings, { gain = 0.16, pan = -0.4 }, "-:1 mp A3:8 -:8 Bb3:4 p A3:5 -:6")
memory:pluck(
  instruments.lute,
  { gain = 0.9, pan = 0.25, loose = 0.02 },
  [[-:2 mp D4:1 mf A4:3 Bb4:1 mp A4:3 -:3 p Eb4:1 D4:2 |
    -:2 mp D4:1 mf G4:2 mp F4:1 Eb4:2 | -:1 p D3:.25 A3 D4:2.5 -:4 |]]
)
memory:define("explore_music_1", far_away(0.115))

-- A far flute calls twice.
local call = score.section(METRE)
call:play(instruments.bass, PEDAL, "D2:7 -:11 mp D2:8 -:6")
call:play(instruments.strings, { gain = 0.2, pan = 0.4 }, "-:2 mp D3+A3:7 -:9 G3+Bb3:4 p F3+A3:5 -:5")
call:play(
  instruments.flute,
  { gain = 0.24, pan = -0.35 },
  [[-:4 | mp A4:1.5 C5:.5 mf D5:2 | Eb5:.5 mp D5:2.5 -:1 | -:4 |
    -:2 mf Bb4:1.5 mp A4:.5 | G4:2 F4:1 p Eb4 | D4:3 -:1 | -:4 |]]
)
call:pluck(
  instruments.harp,
  { gain = 0.5, pan = 0.35 },
  "-:12 | mp D3:.5 p A3 Eb4:1 D4:2 | -:13 pp A3:1 D3:2"
)
call:define("explore_music_2", far_away(0.085))

-- A bell, and voices that lean on the flat second and sink back.
local vespers = score.section(METRE)
vespers:play(instruments.bass, PEDAL, "D2:14 -:4 mp D2:9 -:5")
vespers:pluck(instruments.bell, { gain = 0.4, pan = -0.4 }, "-:2 D4:14 p D4:16")
vespers:play(
  instruments.hushed_choir,
  { gain = 0.3, pan = 0.35 },
  "-:4 mp D4:3 mf Eb4 p D4:4 -:5 mp F4:2 mf G4 mp Eb4 p D4:3 -:4"
)
vespers:play(
  instruments.hushed_choir,
  { gain = 0.26, pan = -0.3 },
  "-:4 mp A3:3 mf G3 p A3:4 -:5 mp A3:2 mf Bb3:4 p A3:3 -:4"
)
vespers:define("explore_music_3", far_away(0.08))

-- Almost nothing: a heartbeat, glass, and the motto upside down on a cello.
local hollow = score.section(METRE)
hollow:play(instruments.bass, PEDAL, "D2:6 -:26")
hollow:play(instruments.glass, { gain = 0.07, pan = 0.5 }, "-:3 A5:5 -:12 Eb5:4 mp D5 -:4")
hollow:play(instruments.glass, { gain = 0.06, pan = -0.5 }, "-:6 Bb5:3 -:13 mp A5:5 -:5")
hollow:play(
  instruments.viol,
  { gain = 0.26, pan = -0.15 },
  "-:11 mp A3:1 mf D3:2.5 mp C3:.5 D3:3 -:1 p Eb3:2 D3:3 -:8"
)
hollow:pluck(instruments.timpani, { gain = 0.4 }, "-:8 mf D2:.5 pp D2:15.5 mf D2:.5 pp D2:3.5 D2:.5 D2:3.5")
hollow:define("explore_music_4", far_away(0.09))

-- Its sixteenths are heard as eighths at twice the tempo, grouped three, three and two.
local battle = score.section(METRE)
battle:strike(instruments.war_drum, { gain = 0.8 }, "X..x..x.X.....x. X..x..x.X..x.x..")
battle:strike(
  instruments.tom,
  { gain = 0.62, pan = 0.35, loose = 0.008 },
  "..o.X..o..o.X..o ..o.X..o..o.X.xo ..o.X..o..o.X..o ..o.X..o.oxoXxxX"
)
battle:strike(instruments.sticks, { gain = 0.32, pan = -0.45, loose = 0.008 }, ".ox..ox..ox.o.xo")
battle:pluck(
  instruments.spiccato,
  { gain = 0.75, pan = -0.2 },
  [[ff D2:.5 mp D2:.25 ff D2:.5 mp D2:.25 ff D3 mp D2 ff D2:.5 mp D2:.25 f A2:.5 mp D2:.25 f C3 mp A2 |
    ff D2:.5 mp D2:.25 ff D2:.5 mp D2:.25 ff D3 mp D2 ff D2:.5 mp D2:.25 f D3:.5 mp D3:.25 f Eb3 mp D3 |
    ff D2:.5 mp D2:.25 ff D2:.5 mp D2:.25 ff D3 mp D2 ff D2:.5 mp D2:.25 f A2:.5 mp D2:.25 f C3 mp A2 |
    ff D2:.5 mp D2:.25 ff D2:.5 mp D2:.25 ff D3 mp D2 f F2:.5 mp F2:.25 f Eb2:.5 mp Eb2:.25 f C2 mp C2 |]]
)
battle:add(instruments.cymbal, { gain = 0.08, pan = 0.3 }, { 0, 16 })
battle:define("battle_music", { volume = 0.32, reverb = 0.25, reverb_seconds = 1.8 })
