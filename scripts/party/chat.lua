-- What players say to each other.

local requests = require("rules.requests")

---@class base.ChatMessage
---@field name string
---@field text string
---@field time number # In game time.

local MAX_LENGTH = 200
local HISTORY_SIZE = 8
-- The rate limit: a hero may send this many messages within this many seconds.
local RATE_LIMIT = 5
local RATE_LIMIT_SECONDS = 5

---@param hero exile.Entity
---@return boolean
local function is_rate_limited(hero)
  local recent = hero.data.said or {}
  return #recent >= RATE_LIMIT and exile.time - recent[1] < RATE_LIMIT_SECONDS
end

---Appends an item, and drops the oldest if the list is then too long.
---@param list any[]
---@param item any
---@param max_size integer
---@return any[]
local function push_bounded(list, item, max_size)
  table.insert(list, item)
  if #list > max_size then
    table.remove(list, 1)
  end
  return list
end

requests.on("base_say", function(hero, data)
  local text = type(data.text) == "string" and data.text:gsub("[%z\1-\31\127]", " ") or ""
  if not text:find("%S") then
    return nil
  elseif (utf8.len(text) or math.huge) > MAX_LENGTH then
    return "That message is too long"
  elseif is_rate_limited(hero) then
    return "You are sending messages too quickly"
  end
  hero.data.said = push_bounded(hero.data.said or {}, exile.time, RATE_LIMIT)
  for _, listener in ipairs(exile.heroes()) do
    local message = { name = hero.name, text = text, time = exile.time }
    listener.data.heard = push_bounded(listener.data.heard or {}, message, HISTORY_SIZE)
    listener:show("base_chat", listener.data.heard)
  end
  return nil
end)

---Clears a hero's chat history and rate limit, which belong to the game that it was in before.
---@param hero exile.Entity
local function clear_chat(hero)
  hero.data.said = nil
  hero.data.heard = nil
  hero:show("base_chat", nil)
end

exile.on("player_joined", function(event)
  clear_chat(event.hero)
end)

exile.on("scripts_reloaded", function()
  local heroes = exile.heroes()
  if #heroes == 1 then
    clear_chat(heroes[1])
  end
end)
