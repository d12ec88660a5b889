-- What players say to each other.

local requests = require("rules.requests")

---@class base.Saying
---@field name string
---@field text string
---@field time number # The game's.

local LONGEST, KEPT = 200, 8
local MOST_AT_ONCE, SECONDS_AT_ONCE = 5, 5

---@param hero exile.Entity
---@return boolean
local function is_chattering(hero)
  local recent = hero.data.said or {}
  return #recent >= MOST_AT_ONCE and exile.time - recent[1] < SECONDS_AT_ONCE
end

---@param list any[]
---@param item any
---@param most integer
---@return any[]
local function with_newest(list, item, most)
  table.insert(list, item)
  if #list > most then
    table.remove(list, 1)
  end
  return list
end

requests.on("base_say", function(hero, data)
  local text = type(data.text) == "string" and data.text:gsub("[%z\1-\31\127]", " ") or ""
  if not text:find("%S") then
    return nil
  elseif (utf8.len(text) or math.huge) > LONGEST then
    return "That is too long to say"
  elseif is_chattering(hero) then
    return "Not so fast"
  end
  hero.data.said = with_newest(hero.data.said or {}, exile.time, MOST_AT_ONCE)
  for _, listener in ipairs(exile.heroes()) do
    local saying = { name = hero.name, text = text, time = exile.time }
    listener.data.heard = with_newest(listener.data.heard or {}, saying, KEPT)
    listener:show("base_chat", listener.data.heard)
  end
  return nil
end)

---A hero's times and talk are those of the game that it was in.
---@param hero exile.Entity
local function forget(hero)
  hero.data.said, hero.data.heard = nil, nil
  hero:show("base_chat", nil)
end

exile.on("player_joined", function(event)
  forget(event.hero)
end)

exile.on("scripts_reloaded", function()
  local heroes = exile.heroes()
  if #heroes == 1 then
    forget(heroes[1])
  end
end)
