-- What a designer has put on a map in Tiled: props, monsters, items and triggers.

local defs = require("lib.defs")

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
local CHECK_SECONDS = 0.05

---@param object exile.MapObject
---@param problem string
local function reject(object, problem)
  error(("the map's %s at %d, %d %s"):format(object.class, object.min.x, object.min.y, problem), 0)
end

---A property as trimmed text, which is the type that Tiled gives a new property. Nil if it is missing or blank.
---@param properties table
---@param name string
---@return string?
local function text_property(properties, name)
  local value = properties[name]
  if value == nil then
    return nil
  end
  local text = tostring(value)
  return text:find("%S") and text:match("^%s*(.*%S)") or nil
end

---@param object exile.MapObject
---@param name string
---@return number?
local function number_property(object, name)
  local text = text_property(object.properties, name)
  if text and not tonumber(text) then
    reject(object, ("has `%s` for its `%s`, which is no number"):format(text, name))
  end
  return tonumber(text or "")
end

local BOOLEANS = { ["true"] = true, yes = true, ["1"] = true, ["false"] = false, no = false, ["0"] = false }

---@param object exile.MapObject
---@param name string
---@return boolean
local function boolean_property(object, name)
  local text = text_property(object.properties, name) or "false"
  local flag = BOOLEANS[text:lower()]
  if flag == nil then
    reject(object, ("has `%s` for its `%s`, which is neither true nor false"):format(text, name))
  end
  return flag == true
end

---The full id of the definition that an object names, in its property `id` or else by its name. It may be any mod's.
---@param kind string
---@param object exile.MapObject
---@return string
local function resolve_id(kind, object)
  local name = (text_property(object.properties, "id") or object.name):lower():gsub(" ", "_")
  local found = defs.find(kind, name) or defs.find(kind, "base:" .. name)
  if not found then
    for _, id in ipairs(exile.ids[kind]()) do
      if id:match(":(.*)") == name then
        found = defs.find(kind, id)
      end
    end
  end
  if not found then
    reject(object, ("is named `%s`, and there is no such %s"):format(name, kind))
  end
  return found.id
end

exile.on("map_object", function(event)
  local zone = event.zone
  local object = event.object
  if object.class == "prop" then
    zone:place(resolve_id("prop", object), object.at)
  elseif object.class == "monster" then
    local monster = zone:spawn(resolve_id("monster", object), object.at)
    zone.data.placed = zone.data.placed or {}
    table.insert(zone.data.placed, monster)
  elseif object.class == "item" then
    zone:drop(
      resolve_id("item", object),
      object.at,
      { count = number_property(object, "count"), level = number_property(object, "level") }
    )
  elseif object.class == "trigger" then
    if object.properties.repeats ~= nil then
      object.properties.repeats = boolean_property(object, "repeats")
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

exile.every(CHECK_SECONDS, function(event)
  local zone = event.zone
  local triggers = zone.data.triggers
  if not triggers then
    return
  end
  local heroes = zone:heroes()
  for _, trigger in ipairs(triggers) do
    local object = trigger.object
    local hero = first_inside(heroes, object)
    if hero and not trigger.is_sprung then
      local properties = object.properties
      exile.emit(
        "triggered",
        { hero = hero, zone = zone, name = object.name, at = object.at, properties = properties }
      )
    end
    if hero then
      trigger.is_sprung = true
    elseif trigger.is_sprung then
      -- A trigger that repeats is armed again once nobody is inside.
      trigger.is_sprung = object.properties.repeats ~= true
    end
  end
end)

exile.on("triggered", function(event)
  local text = text_property(event.properties, "text")
  if text then
    event.hero:notify(text)
  end
end)
