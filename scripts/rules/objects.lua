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

---@param object exile.MapObject
---@param flaw string
local function refuse(object, flaw)
  error(("the map's %s at %d, %d %s"):format(object.class, object.min.x, object.min.y, flaw), 0)
end

---A property as text, which is what Tiled makes a new one. Nil if it is missing or was left empty.
---@param properties table
---@param name string
---@return string?
local function text_of(properties, name)
  local value = properties[name]
  return value ~= nil and tostring(value):match("%S") and tostring(value):match("^%s*(.*%S)") or nil
end

---@param object exile.MapObject
---@param name string
---@return number?
local function number_of(object, name)
  local text = text_of(object.properties, name)
  if text and not tonumber(text) then
    refuse(object, ("has `%s` for its `%s`, which is no number"):format(text, name))
  end
  return tonumber(text or "")
end

local FLAGS = { ["true"] = true, yes = true, ["1"] = true, ["false"] = false, no = false, ["0"] = false }

---@param object exile.MapObject
---@param name string
---@return boolean
local function flag_of(object, name)
  local text = text_of(object.properties, name) or "false"
  local flag = FLAGS[text:lower()]
  if flag == nil then
    refuse(object, ("has `%s` for its `%s`, which is neither true nor false"):format(text, name))
  end
  return flag == true
end

---The definition that an object's property `id` or else its name means, which may be any mod's.
---@param kind string
---@param object exile.MapObject
---@return string
local function id_of(kind, object)
  local written = (text_of(object.properties, "id") or object.name):lower():gsub(" ", "_")
  local found = known(kind, written) or known(kind, "base:" .. written)
  for _, id in ipairs(found and {} or exile.ids[kind]()) do
    found = id:match(":(.*)") == written and known(kind, id) or found
  end
  if not found then
    refuse(object, ("is named `%s`, and there is no such %s"):format(written, kind))
  end
  return found.id
end

exile.on("map_object", function(event)
  local zone, object = event.zone, event.object
  if object.class == "prop" then
    zone:place(id_of("prop", object), object.at)
  elseif object.class == "monster" then
    local monster = zone:spawn(id_of("monster", object), object.at)
    zone.data.placed = zone.data.placed or {}
    table.insert(zone.data.placed, monster)
  elseif object.class == "item" then
    zone:drop(
      id_of("item", object),
      object.at,
      { count = number_of(object, "count"), level = number_of(object, "level") }
    )
  elseif object.class == "trigger" then
    if object.properties.repeats ~= nil then
      object.properties.repeats = flag_of(object, "repeats")
    end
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
  local text = text_of(event.properties, "text")
  if text then
    event.hero:notify(text)
  end
end)
