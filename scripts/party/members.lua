-- Everyone in a game is of one party, which shares its sight and knows how each other fare.

local sheet = require("hero.sheet")
local zones = require("rules.zones")

---@class base.Member
---@field name string
---@field level integer
---@field life number # From 0 to 1.
---@field away boolean
---@field zone? string # The name of another zone than the reader's.

local SECONDS_BETWEEN_NEWS, LIFE_STEPS = 0.2, 40

exile.define.effect("away", { name = "Away", peaceful = true, mark = "#9a9184" })

---@param hero exile.Entity
local function publish(hero)
  ---@type base.Member[]
  local others = {}
  for _, other in ipairs(exile.heroes()) do
    if other ~= hero then
      others[#others + 1] = {
        name = other.name,
        level = sheet.level(other),
        life = math.ceil(other.life / other.max_life * LIFE_STEPS) / LIFE_STEPS,
        away = other:stacks("away") > 0,
        zone = other.zone ~= hero.zone and zones.plan(other.zone).name or nil,
      }
    end
  end
  hero:show("base_party", others[1] and others or nil)
end

---@param news string?
---@param about exile.Entity?
local function tell_all(news, about)
  for _, hero in ipairs(exile.heroes()) do
    publish(hero)
    if news and hero ~= about then
      hero:notify(news)
    end
  end
end

exile.on("player_joined", function(event)
  for _, hero in ipairs(exile.heroes()) do
    hero:set_party("exiles")
  end
  tell_all(event.hero.name .. " has joined", event.hero)
end)

exile.on("player_away", function(event)
  local hero = event.hero
  if event.away then
    hero:add_effect("away")
  else
    hero:remove_effect("away")
  end
  tell_all(hero.name .. (event.away and " has lost the connection" or " is back"), hero)
end)

exile.on("player_left", function(event)
  tell_all(event.name .. " has left")
end)

-- A saved hero still shows the party that it was last with.
exile.on("scripts_reloaded", function()
  tell_all()
end)

exile.every(SECONDS_BETWEEN_NEWS, function(event)
  for _, hero in ipairs(#exile.heroes() > 1 and event.zone:heroes() or {}) do
    exile.try(publish, hero)
  end
end)
