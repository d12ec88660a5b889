-- What a designer has put on a map in Tiled: props, monsters, items and triggers.

local known = require("lib.known")

exile.declare.event("triggered", {
  doc = "A hero has stepped into a `trigger` of a Tiled map. It fires once, unless its property `repeats` is true.",
  fields = {
    hero = { doc = "Who.", holds = "entity" },
    zone = { doc = "Where.", holds = "zone" },
    name = { doc = "The object's name.", holds = "text" },
    at = { doc = "Its middle.", holds = "point" },
    properties = { doc = "Its custom properties.", holds = "data" },
  },
})

-- A dodge covers less than a tile in this time, so no trigger is jumped.
local SECONDS_BETWEEN_LOOKS = 0.05

---The definition that an object's property `id` or else its name means, which may be any mod's.
---@param kind string
---@param object exile.MapObject
---@return string
local function id_of(kind, object)
  local written = tostring(object.properties.id or object.name):lower():gsub(" ", "_")
  local found = known(kind, written) or known(kind, "base:" .. written)
  for _, id in ipairs(found and {} or exile.ids[kind]()) do
    found = id:match(":(.*)") == written and known(kind, id) or found
  end
  if not found then
    error(
      ("the map's %s at %d, %d is named `%s`, and there is no such %s"):format(
        kind,
        object.min.x,
        object.min.y,
        written,
        kind
      ),
      0
    )
  end
  return found.id
end

exile.on("map_object", function(event)
  local zone, object = event.zone, event.object
  if object.class == "prop" then
    zone:place(id_of("prop", object), object.at)
  elseif object.class == "monster" then
    zone:spawn(id_of("monster", object), object.at)
  elseif object.class == "item" then
    zone:drop(
      id_of("item", object),
      object.at,
      { count = object.properties.count, level = object.properties.level }
    )
  elseif object.class == "trigger" then
    zone.data.triggers = zone.data.triggers or {}
    table.insert(zone.data.triggers, { object = object })
  end
end)

---@param heroes exile.Entity[]
---@param object exile.MapObject
---@return exile.Entity?
local function first_inside(heroes, object)
  for _, hero in ipairs(heroes) do
    local x, y = math.floor(hero.at.x), math.floor(hero.at.y)
    if x >= object.min.x and x <= object.max.x and y >= object.min.y and y <= object.max.y then
      return hero
    end
  end
  return nil
end

exile.every(SECONDS_BETWEEN_LOOKS, function(event)
  local zone = event.zone
  local triggers = zone.data.triggers
  local heroes = triggers and zone:heroes() or {}
  for _, trigger in ipairs(triggers or {}) do
    local object = trigger.object
    local hero = first_inside(heroes, object)
    if hero and not trigger.is_sprung then
      local properties = object.properties
      exile.emit(
        "triggered",
        { hero = hero, zone = zone, name = object.name, at = object.at, properties = properties }
      )
    end
    trigger.is_sprung = hero ~= nil or trigger.is_sprung and object.properties.repeats ~= true
  end
end)

exile.on("triggered", function(event)
  local text = event.properties.text
  if text then
    event.hero:notify(tostring(text))
  end
end)
