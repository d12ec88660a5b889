-- Turns written music into the layers of a loop.
--
-- A line is words: `Bb3:1.5` is a note of one and a half beats, `D3+A3` a chord and `-` a rest. Without a length, a
-- word lasts as long as the one before. `pp` to `ff` set the strength of what follows, and `|` ends a bar.
--
-- A sound has at most 32 layers, and a layer has one pitch, length and gain. So like notes of a line share a layer, at
-- their mean strength, and a tune is the cheaper the more it comes back to the same notes.

local score = {}

local SEMITONES_FROM_A = { C = -9, D = -7, E = -5, F = -4, G = -2, A = 0, B = 2 }
local ACCIDENTALS = { [""] = 0, ["#"] = 1, b = -1 }
local DYNAMICS = { pp = 0.35, p = 0.5, mp = 0.65, mf = 0.8, f = 0.9, ff = 1 }
local STROKES = { X = 1, x = 0.62, o = 0.34 }
-- The engine's limit on the length of `at`.
local MAX_NOTES_IN_LAYER = 64

---Gives the layer of one note. Its `at`, if any, is an offset from the beat.
---@alias sounds.Instrument fun(pitch: number, seconds: number): exile.SoundLayer

---@class sounds.Note
---@field names string[] More than one make a chord.
---@field beat number
---@field length number In beats.
---@field strength number

---@class sounds.Seat
---@field gain number
---@field pan? number
---@field loose? number How many seconds a note may be late, as a player's are.

---@class sounds.Metre
---@field tempo number Beats a minute.
---@field beats integer In a bar.
---@field bars integer

---One loop as it is being written.
---@class sounds.Section
---@field metre sounds.Metre
---@field beat number In seconds.
---@field seconds number
---@field layers exile.SoundLayer[]
local Section = {}
Section.__index = Section

---The hertz of a note such as `F#4`.
---@param name string
---@return number
function score.pitch(name)
  local letter, accidental, octave = name:match("^([A-G])([#b]?)(%d)$")
  assert(letter, "`" .. name .. "` is not a note")
  return 440 * 2 ^ (tonumber(octave) - 4 + (SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental]) / 12)
end

---@param metre sounds.Metre
---@return sounds.Section
function score.section(metre)
  local beat = 60 / metre.tempo
  return setmetatable(
    { metre = metre, beat = beat, seconds = metre.bars * metre.beats * beat, layers = {} },
    Section
  )
end

---Sounds a layer at each of these beats.
---@param layer exile.SoundLayer
---@param seat sounds.Seat
---@param beats number[]
---@param strength? number
function Section:add(layer, seat, beats, strength)
  local offset = layer.at and layer.at[1] or 0
  for first = 1, #beats, MAX_NOTES_IN_LAYER do
    local copy = {}
    for field, value in pairs(layer) do
      copy[field] = value
    end
    copy.gain = (layer.gain or 1) * (strength or 1) * seat.gain
    copy.pan = seat.pan
    copy.at = {}
    for index = first, math.min(first + MAX_NOTES_IN_LAYER - 1, #beats) do
      -- Multiples of the golden ratio fall into no pattern, and need no random draw.
      local lateness = (beats[index] * 4 * 0.618) % 1 * (seat.loose or 0)
      table.insert(copy.at, (beats[index] * self.beat + offset + lateness) % self.seconds)
    end
    table.insert(self.layers, copy)
  end
end

---The notes of a line, which is repeated if it is shorter than the section.
---@param metre sounds.Metre
---@param line string
---@return sounds.Note[]
local function read(metre, line)
  local total = metre.bars * metre.beats
  local notes = {}
  local beat, length, strength = 0.0, 1.0, DYNAMICS.mf
  repeat
    for word in line:gmatch("%S+") do
      if word == "|" then
        assert(beat % metre.beats == 0, "a bar is too long or too short in: " .. line)
      elseif DYNAMICS[word] then
        strength = DYNAMICS[word]
      else
        local chord, written_length = word:match("^([^:]+):?(.*)$")
        length = written_length == "" and length or assert(tonumber(written_length), word)
        if chord ~= "-" then
          local names = {}
          for name in chord:gmatch("[^+]+") do
            names[#names + 1] = name
          end
          notes[#notes + 1] = { names = names, beat = beat, length = length, strength = strength }
        end
        beat = beat + length
      end
    end
  until beat >= total or beat == 0
  assert(beat == total, "this line does not fill its section: " .. line)
  return notes
end

---Gives one layer to all the notes that have the same key.
---@param section sounds.Section
---@param instrument sounds.Instrument
---@param seat sounds.Seat
---@param notes sounds.Note[]
---@param key_of fun(note: sounds.Note): string
local function perform(section, instrument, seat, notes, key_of)
  local groups, by_key = {}, {}
  for _, note in ipairs(notes) do
    local key = key_of(note)
    if not by_key[key] then
      by_key[key] = { names = note.names, beats = {}, length = 0, strength = 0 }
      groups[#groups + 1] = by_key[key]
    end
    local group = by_key[key]
    table.insert(group.beats, note.beat)
    group.length = group.length + note.length
    group.strength = group.strength + note.strength
  end
  for _, group in ipairs(groups) do
    local root = score.pitch(group.names[1])
    local layer = instrument(root, group.length / #group.beats * section.beat)
    -- A chord's upper notes are further partials of its lowest.
    local partials = {}
    for _, name in ipairs(group.names) do
      for _, partial in ipairs(layer.partials or { 1 }) do
        partials[#partials + 1] = partial * score.pitch(name) / root
      end
    end
    layer.partials = partials
    section:add(layer, seat, group.beats, group.strength / #group.beats)
  end
end

---Plays a line of held notes. It takes a layer for each length of each note or chord.
---@param instrument sounds.Instrument
---@param seat sounds.Seat
---@param line string
function Section:play(instrument, seat, line)
  perform(self, instrument, seat, read(self.metre, line), function(note)
    return string.format("%s %g", table.concat(note.names, "+"), note.length)
  end)
end

---Plays a line of notes that ring on by themselves. Each takes a layer for `mf` and above, and one for below.
---@param instrument sounds.Instrument
---@param seat sounds.Seat
---@param line string
function Section:pluck(instrument, seat, line)
  perform(self, instrument, seat, read(self.metre, line), function(note)
    return table.concat(note.names, "+") .. (note.strength >= DYNAMICS.mf and " loud" or " soft")
  end)
end

---Plucks broken chords, one after another.
---@param instrument sounds.Instrument
---@param seat sounds.Seat
---@param figure string A line in which `$1` is the first note of a chord, `$2` the second, and so on.
---@param chords string[] The names of each chord's notes.
function Section:arpeggiate(instrument, seat, figure, chords)
  local line = {}
  for index, chord in ipairs(chords) do
    local names = {}
    for name in chord:gmatch("%S+") do
      names[#names + 1] = name
    end
    line[index] = figure:gsub("%$(%d)", function(place)
      return names[tonumber(place)]
    end)
  end
  self:pluck(instrument, seat, table.concat(line, " "))
end

---Beats a drum in sixteenths, over and over: `X` is a hard stroke, `x` a plain one, `o` a soft one and `.` none.
---@param drum exile.SoundLayer[]
---@param seat sounds.Seat
---@param pattern string Spaces in it are ignored.
function Section:strike(drum, seat, pattern)
  local steps = pattern:gsub("%s", "")
  local total = 4 * self.metre.bars * self.metre.beats
  assert(total % #steps == 0, "this pattern does not fill its section: " .. pattern)
  for _, stroke in ipairs({ "X", "x", "o" }) do
    local beats = {}
    for step = 0, total - 1 do
      local place = step % #steps + 1
      if steps:sub(place, place) == stroke then
        beats[#beats + 1] = step / 4
      end
    end
    for _, layer in ipairs(drum) do
      self:add(layer, seat, beats, STROKES[stroke])
    end
  end
end

---@param id string
---@param mix { volume: number, reverb: number, reverb_seconds: number }
function Section:define(id, mix)
  exile.define.sound(id, {
    loops = true,
    channel = "music",
    seconds = self.seconds,
    layers = self.layers,
    volume = mix.volume,
    reverb = mix.reverb,
    reverb_seconds = mix.reverb_seconds,
  })
end

return score
