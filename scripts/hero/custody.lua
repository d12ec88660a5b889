-- Tells the bot's own heroes from players' heroes that it is playing. A hero that was made in this game and never
-- came from a save is the bot's own. Any other is borrowed, and must keep all that it had. The records are in the
-- world's state, so that no hero takes one into another game.

---@class base.CustodyRecord
---@field hero exile.Entity
---@field origin? "throwaway"|"new" # Nil for a hero that came from a save.
---@field planned_at? number # When the bot last planned for it.

-- The bot plans each second. After this long without a plan, a person is playing.
local BOT_TIMEOUT_SECONDS = 5

local custody = {}

---@return base.CustodyRecord[]
local function records()
  exile.state.custody = exile.state.custody or {}
  return exile.state.custody
end

---@param hero exile.Entity
---@return base.CustodyRecord?
local function record_of(hero)
  for _, record in ipairs(records()) do
    if record.hero == hero then
      return record
    end
  end
  return nil
end

---@param record base.CustodyRecord
---@return boolean
local function is_bot_playing(record)
  return record.planned_at ~= nil and exile.time - record.planned_at < BOT_TIMEOUT_SECONDS
end

---Whether the bot is playing a hero that somebody has saved.
---@param hero exile.Entity
---@return boolean
function custody.is_borrowed(hero)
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

---@param is_kept fun(record: base.CustodyRecord): any
local function prune_records(is_kept)
  local kept = {}
  for _, record in ipairs(records()) do
    if record.hero.valid and is_kept(record) then
      kept[#kept + 1] = record
    end
  end
  exile.state.custody = kept
end

-- Loading a save looks like any reload, so a new hero stays the bot's only if the bot was playing it then.
exile.on("scripts_reloaded", function()
  prune_records(function(record)
    return record.origin == "throwaway" or is_bot_playing(record)
  end)
end)

exile.on("player_left", function()
  prune_records(function()
    return true
  end)
end)

return custody
