-- The map device: it consumes a map, and opens a ring of portals to one instance.

local bags = require("gear.bags")
local curves = require("lib.curves")
local custody = require("hero.custody")
local known = require("lib.known")
local points = require("lib.points")
local reading = require("gear.reading")
local sheet = require("hero.sheet")
local travel = require("rules.travel")
local zones = require("rules.zones")

exile.declare.kind("device", {
  doc = "The rules of a map device.",
  fields = {
    accepts = {
      doc = "Whether a carried item can be put in.",
      holds = "function",
      signature = "fun(item: exile.Entity, hero: exile.Entity): boolean",
    },
    cost = {
      doc = "How many of the item's stack it consumes; 1 without this.",
      holds = "function",
      signature = "fun(item: exile.Entity): integer",
      returns = { holds = "integer", min = 0, max = 1e9 },
      optional = true,
    },
    portals = {
      doc = "How many portals it opens for one hero. Each further hero in the game adds one.",
      holds = "integer",
      min = 1,
      max = 24,
      default = 6,
    },
    spends = {
      doc = "Whether this entry uses the portal up.",
      holds = "function",
      signature = "fun(hero: exile.Entity, portal: exile.Entity): boolean",
    },
    destination = {
      doc = "The zone that an item opens, and its level if not the zone's own.",
      holds = "function",
      signature = "fun(item: exile.Entity): { zone: string, level: integer? }",
      returns = {
        holds = "record",
        fields = {
          zone = { holds = "id", of = "zone" },
          level = { holds = "integer", min = 1, max = 1000, optional = true },
        },
      },
    },
  },
})

exile.declare.field(
  "prop",
  "device",
  { doc = "Its rules, if it is a map device.", holds = "id", of = "device", optional = true }
)

local RING_RADIUS = 1.5
-- A hero this many levels below a map is warned.
local DANGER = 3

exile.define.device("map_device", {
  accepts = function(item)
    return item.id == "base:map"
  end,
  spends = function()
    return true
  end,
  destination = function(item)
    local campaign = zones.campaign()
    local plan = known("zone", item.data.roll and item.data.roll.zone)
      or campaign[(item.level - 1) % #campaign + 1]
    return {
      zone = plan.id,
      level = math.min(curves.level_of_tier(item.level), 1000),
    }
  end,
})

---@param device exile.Entity
---@return exile.Device
local function rules_of(device)
  return exile.get.device(device.definition and device.definition.device or "map_device")
end

---@param device exile.Entity
---@return integer
local function open_portals(device)
  local count = 0
  for _, portal in ipairs(device.data.portals or {}) do
    count = count + (portal.valid and portal.id == "base:map_portal" and 1 or 0)
  end
  return count
end

---A portal to a map that has yet to be cleared.
---@param device exile.Entity
---@return exile.Entity?
local function way_in(device)
  local instance = device.data.instance
  for _, portal in
    ipairs(instance and instance.valid and not instance:has_reached("cleared") and device.data.portals or {})
  do
    if portal.valid and portal.id == "base:map_portal" then
      return portal
    end
  end
  return nil
end

---Lays out the ring anew, as portals to an instance or as empty sockets.
---@param device exile.Entity
---@param instance exile.Zone?
local function set_ring(device, instance)
  local data, count = device.data, rules_of(device).portals + (instance and #exile.heroes() - 1 or 0)
  for _, portal in ipairs(data.portals or {}) do
    if portal.valid then
      portal:remove()
    end
  end
  if data.instance then
    travel.release(data.instance, "device")
  end
  data.instance, data.portals = instance, {}
  for index = 1, count do
    local at = points.around(device.at, (index + 0.25) / count, RING_RADIUS)
    data.portals[index] = device.zone:place(instance and "map_portal" or "spent_socket", at)
    data.portals[index].data.device = device
  end
end

---All that the player should know before a map is consumed.
---@param hero exile.Entity
---@param item exile.Entity
---@param goal { zone: string, level: integer? }
---@return string
local function describe(hero, item, goal)
  local plan, roll = exile.get.zone(goal.zone), item.data.roll
  local level = curves.hero_level(goal.level or plan.level or 1)
  local lines = { (level > sheet.level(hero) + DANGER and "Deadly! Level " or "Level ") .. level, plan.name }
  for _, rolled in ipairs(roll and roll.affixes or {}) do
    lines[#lines + 1] = reading.curse(rolled)
  end
  lines[#lines + 1] = reading.reward(roll) > 0 and "+" .. reading.reward(roll) .. "% loot" or nil
  return table.concat(lines, "\n")
end

---@param rules exile.Device
---@param hero exile.Entity
---@param item exile.Entity
---@return exile.Choice?
local function choice_for(rules, hero, item)
  local goal = rules.accepts(item, hero) and rules.destination(item)
  if not goal then
    return nil
  end
  local label = item.count > 1 and item.name .. " x" .. item.count or item.name
  return { label = label, note = describe(hero, item, goal), value = item }
end

---@param device exile.Entity
---@param hero exile.Entity
local function offer_maps(device, hero)
  local rules, choices = rules_of(device), {}
  local items = bags.sorted(hero:items())
  for place = #items, 1, -1 do
    local _, choice = exile.try(choice_for, rules, hero, items[place])
    choices[#choices + 1] = choice
  end
  -- The use key takes the last choice, and pressed twice it must not waste a map.
  if #choices > 0 and way_in(device) then
    choices[#choices + 1] = { label = "Keep the open portals" }
  end
  local text = open_portals(device) > 0 and "A new map closes the open portals." or "Choose a map to consume."
  hero:offer(
    device,
    { title = device.name, text = #choices > 0 and text or "You carry no map. Bosses do.", choices = choices }
  )
end

---@param device exile.Entity
---@param hero exile.Entity
---@param item exile.Entity?
local function consume(device, hero, item)
  if not (item and bags.find(hero, item)) or custody.is_on_loan(hero) then
    return
  end
  local rules = rules_of(device)
  local goal = rules.destination(item)
  local instance = goal and exile.open_zone(goal.zone)
  if instance then
    instance.data.level = goal.level or instance.definition.level or 1
    instance.data.map = { tier = item.level, affixes = item.data.roll and item.data.roll.affixes or {} }
    instance:show("base_map", instance.data.map)
    travel.hold(instance, "device")
    item:set_count(math.max(item.count - (rules.cost and rules.cost(item) or 1), 0))
    set_ring(device, instance)
    device.zone:play("portal_opens", device.at)
    hero:notify("Portals open to " .. instance.definition.name)
  end
end

exile.define.prop("map_device", {
  name = "Map Device",
  model = "map_device",
  radius = 0.72,
  landmark = "#c084fc",
  light = { color = "#a855f7a0", radius = 4 },
  visual = "glimmer",
  prompt = "Use",
  device = "map_device",
  on_use = offer_maps,
  on_choice = consume,
})

exile.define.prop("spent_socket", { name = "Spent Socket", model = "spent_socket" })

exile.define.prop("map_portal", {
  name = "Portal",
  model = "map_portal",
  landmark = "#c084fc",
  light = { color = "#a855f740", radius = 2.5 },
  visual = "portal",
  prompt = "Enter",
  on_use = function(portal, hero)
    local device = portal.data.device
    local instance = device and device.valid and device.data.instance
    if instance and instance.valid then
      hero:travel(instance, { via = portal })
    end
  end,
})

exile.on("spawning", function(event)
  if event.entity.kind == "prop" and event.entity.definition.device then
    set_ring(event.entity, nil)
  end
end)

exile.on("scripts_reloaded", function(event)
  for _, prop in ipairs(event.zone:entities({ kind = "prop" })) do
    if prop.valid and prop.definition and prop.definition.device and open_portals(prop) == 0 then
      exile.try(set_ring, prop, nil)
    end
  end
end)

-- Two heroes may step into one portal on the same tick; only the first gets through.
exile.on("entering", function(event)
  event.cancel = event.via ~= nil and event.via.valid and event.via.id == "base:spent_socket"
end)

exile.on("hero_entered", function(event)
  local portal = event.via
  local device = portal and portal.valid and portal.data.device
  if portal and device and device.valid and rules_of(device).spends(event.hero, portal) then
    portal:become("spent_socket")
    if open_portals(device) == 0 then
      travel.release(event.zone, "device")
    end
  end
end)

exile.on("base:zone_cleared", function(event)
  local map = event.zone.data.map
  for _, hero in ipairs(map and event.zone:heroes() or {}) do
    hero.data.best_tier = math.max(hero.data.best_tier or 0, map.tier)
    sheet.refresh(hero)
  end
end)

---Where a hero who is after maps should go: an open portal, or else the device if there is a map to put in.
---@param hero exile.Entity
---@return exile.Entity?
return function(hero)
  for _, device in ipairs(hero.zone:entities({ kind = "prop" })) do
    if device.definition and device.definition.device then
      local has_map = hero:count_of("map") > 0 and not custody.is_on_loan(hero)
      return way_in(device) or has_map and device or nil
    end
  end
  return nil
end
