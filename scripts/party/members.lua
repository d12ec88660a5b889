-- All heroes in a game are one party. They share their sight, and each is shown how the others are doing.

local character = require("hero.character")
local zones = require("rules.zones")

---@class base.Member
---@field name string
---@field level integer
---@field life number # From 0 to 1.
---@field away boolean
---@field zone? string # The name of the member's zone, if it is not the viewer's.

local PUBLISH_SECONDS = 0.2
local LIFE_STEPS = 40

exile.define.effect("away", { name = "Away", peaceful = true, mark = "#9a9184" })

---@param hero exile.Entity
local function publish(hero)
  ---@type base.Member[]
  local others = {}
  for _, other in ipairs(exile.heroes()) do
    if other ~= hero then
      others[#others + 1] = {
        name = other.name,
        level = character.level(other),
        life = math.ceil(other.life / other.max_life * LIFE_STEPS) / LIFE_STEPS,
        away = other:stacks("away") > 0,
        zone = other.zone ~= hero.zone and zones.definition(other.zone).name or nil,
      }
    end
  end
  hero:show("base_party", others[1] and others or nil)
end

---Publishes the party to every hero, and notifies all but the one that the message is about.
---@param message string?
---@param about exile.Entity?
local function update_party(message, about)
  for _, hero in ipairs(exile.heroes()) do
    publish(hero)
    if message and hero ~= about then
      hero:notify(message)
    end
  end
end

exile.on("player_joined", function(event)
  for _, hero in ipairs(exile.heroes()) do
    hero:set_party("exiles")
  end
  update_party(event.hero.name .. " has joined", event.hero)
end)

exile.on("player_away", function(event)
  local hero = event.hero
  if event.away then
    hero:add_effect("away")
  else
    hero:remove_effect("away")
  end
  update_party(event.away and hero.name .. " has lost the connection" or hero.name .. " is back", hero)
end)

exile.on("player_left", function(event)
  update_party(event.name .. " has left")
end)

-- A saved hero still shows the party that it was last with.
exile.on("scripts_reloaded", function()
  update_party()
end)

exile.every(PUBLISH_SECONDS, function(event)
  if #exile.heroes() <= 1 then
    return
  end
  for _, hero in ipairs(event.zone:heroes()) do
    exile.try(publish, hero)
  end
end)
