-- Which music plays: the title's, the hideout's, or that of exploring, with drums that follow the fight.

local defs = require("lib.defs")
local screen = require("interface.kit.screen")

-- Each piece's sections, in order. `false` is a rest as long as the section before it.
local PIECES = {
  title = { "base:title_music_1", "base:title_music_2" },
  home = { "base:home_music_1", "base:home_music_2", "base:home_music_1", "base:home_music_3", false },
  explore = {
    "base:explore_music_1",
    "base:explore_music_2",
    false,
    "base:explore_music_3",
    "base:explore_music_4",
    false,
  },
}
-- This many enemies in sight bring the drums to full strength.
local FULL_BATTLE = 8
-- The share of their strength that the drums gain, and lose, in a second.
local RISE, FALL = 0.7, 0.18

---@type { piece: string?, section: integer, seconds: number, ends_at: number }
local playing = { section = 0, seconds = 0, ends_at = 0 }
local intensity = 0

---A mod may have removed any of these sounds.
---@param id string|false
---@param volume number
local function play(id, volume)
  if id and volume > 0.01 and defs.find("sound", id) then
    ui.music(id, math.min(volume, 1))
  end
end

---@param piece string
local function play_piece(piece)
  if playing.piece ~= piece then
    playing = { piece = piece, section = 0, seconds = 0, ends_at = 0 }
  end
  local sections = PIECES[piece]
  if screen.time >= playing.ends_at then
    playing.section = playing.section % #sections + 1
    local sound = defs.find("sound", sections[playing.section])
    playing.seconds = sound and sound.seconds or math.max(playing.seconds, 1)
    playing.ends_at = screen.time + playing.seconds
  end
  play(sections[playing.section], 1)
end

---@param target number
local function approach(target)
  intensity = math.max(intensity - FALL * screen.delta, math.min(target, intensity + RISE * screen.delta))
end

---@param view exile.Summary
return function(view)
  if view.on_title or view.zone == defs.game().home and view.enemies == 0 then
    intensity = 0
    play_piece(view.on_title and "title" or "home")
  elseif view.music then
    local boss = view.enemy and defs.find("monster", view.enemy.id)
    approach(boss and boss.music and 1.25 * (1 - view.enemy.life / view.enemy.max_life) or intensity)
    play(view.music == "base:boss_music" and "base:boss_music_fury", intensity)
  elseif view.hero.life > 0 then
    approach(math.sqrt(math.min(view.enemies / FULL_BATTLE, 1)))
    play_piece("explore")
    play("base:battle_music", intensity)
  end
end
