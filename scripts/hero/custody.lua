-- Whose a hero is while the bot plays it. One that was made in this game and never came from a save is the bot's own.
-- Any other is on loan, and must come back with all that it had. The records are the world's, so no hero takes
-- one into another game.

---@class base.Custody
---@field hero exile.Entity
---@field origin? "throwaway"|"new" # Nil for one that came from a save.
---@field planned_at? number # When the bot last planned for it.

-- The bot plans each second. After this long without a plan, a person is playing.
local MAX_SILENCE = 5

local custody = {}

---@return base.Custody[]
local function records()
  exile.state.custody = exile.state.custody or {}
  return exile.state.custody
end

---@param hero exile.Entity
---@return base.Custody?
local function record_of(hero)
  for _, record in ipairs(records()) do
    if record.hero == hero then
      return record
    end
  end
  return nil
end

---@param record base.Custody
---@return boolean
local function is_bot_playing(record)
  return record.planned_at ~= nil and exile.time - record.planned_at < MAX_SILENCE
end

---Whether the bot is playing a hero that somebody has saved.
---@param hero exile.Entity
---@return boolean
function custody.is_on_loan(hero)
  local record = record_of(hero)
  return record ~= nil and not record.origin and is_bot_playing(record)
end

exile.on("hero_created", function(event)
  table.insert(records(), { hero = event.hero, origin = event.throwaway and "throwaway" or "new" })
end)

exile.on("bot_planning", function(event)
  local record = record_of(event.hero)
  if not record then
    record = { hero = event.hero }
    table.insert(records(), record)
  end
  record.planned_at = exile.time
end)

---@param is_kept fun(record: base.Custody): any
local function keep(is_kept)
  local kept = {}
  for _, record in ipairs(records()) do
    kept[#kept + 1] = record.hero.valid and is_kept(record) and record or nil
  end
  exile.state.custody = kept
end

-- Loading a save looks like any reload, so a new hero stays the bot's only if the bot was playing it then.
exile.on("scripts_reloaded", function()
  keep(function(record)
    return record.origin == "throwaway" or is_bot_playing(record)
  end)
end)

exile.on("player_left", function()
  keep(function()
    return true
  end)
end)

return custody
