-- The map device: it consumes a map, and opens a ring of portals to one instance.

local character = require("hero.character")
local curves = require("lib.curves")
local custody = require("hero.custody")
local defs = require("lib.defs")
local instances = require("rules.instances")
local inventory = require("gear.inventory")
local item_info = require("gear.item_info")
local points = require("lib.points")
local progress = require("atlas.progress")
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
-- A hero who is more than this many levels below a map is warned.
local DEADLY_LEVEL_GAP = 3

local map_device = {}

---@param item exile.Entity
---@return exile.ItemTypeOpens?
local function lair_of(item)
  return item.definition and item.definition.opens
end

---@param item exile.Entity
---@return integer
local function tier_of(item)
  local lair = lair_of(item)
  return lair
      and (lair.tier or math.min(item.carrier and item.carrier.data.best_tier or 1, curves.ATLAS_TIERS))
    or item.level
end

exile.define.device("map_device", {
  accepts = function(item, hero)
    local lair = lair_of(item)
    for id, count in pairs(lair and lair.cost or {}) do
      if hero:count_of(id) < count then
        return false
      end
    end
    return lair ~= nil or item.id == "base:map"
  end,
  spends = function()
    return true
  end,
  destination = function(item)
    local lair, campaign = lair_of(item), zones.campaign()
    local own = defs.find("zone", item.data.roll and item.data.roll.zone)
    local place = item.carrier and progress.destination(item.carrier, item.level)
    return {
      zone = lair and lair.zone
        or own and own.id
        or place and place.zone
        or campaign[(item.level - 1) % #campaign + 1].id,
      level = math.min(curves.level_of_tier(tier_of(item)), 1000),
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
local function count_portals(device)
  local count = 0
  for _, portal in ipairs(device.data.portals or {}) do
    if portal.valid and portal.id == "base:map_portal" then
      count = count + 1
    end
  end
  return count
end

---@param zone exile.Zone
---@return exile.Entity? portal One that is left of those that a device has opened to a zone.
function map_device.portal_to(zone)
  local device = zone.data.device
  for _, portal in
    ipairs(device and device.valid and device.data.instance == zone and device.data.portals or {})
  do
    if portal.valid and portal.id == "base:map_portal" then
      return portal
    end
  end
  return nil
end

---@param zone exile.Zone
---@return integer
function map_device.portals_left(zone)
  return map_device.portal_to(zone) and count_portals(zone.data.device) or 0
end

---A portal to a map that has yet to be cleared.
---@param device exile.Entity
---@return exile.Entity?
local function portal_to_uncleared(device)
  local instance = device.data.instance
  if not (instance and instance.valid) or instance:has_reached("cleared") then
    return nil
  end
  -- A map that was opened in release 1.0 does not know its device.
  instance.data.device = device
  return map_device.portal_to(instance)
end

---@param device exile.Entity
function map_device.remove_ring(device)
  for _, portal in ipairs(device.data.portals or {}) do
    if portal.valid then
      portal:remove()
    end
  end
end

---Replaces the ring around the device: with portals to an instance, or without one with empty sockets.
---@param device exile.Entity
---@param instance exile.Zone?
local function set_ring(device, instance)
  local data = device.data
  local count = rules_of(device).portals
  if instance then
    count = count + #exile.heroes() - 1
  end
  map_device.remove_ring(device)
  if data.instance then
    instances.release(data.instance, "device")
  end
  data.instance = instance
  data.portals = {}
  for index = 1, count do
    local at = points.around(device.at, (index + 0.25) / count, RING_RADIUS)
    data.portals[index] = device.zone:place(instance and "map_portal" or "spent_socket", at)
    data.portals[index].data.device = device
  end
end

---The note of a map in the device's menu: its level, zone, modifiers and loot bonus.
---@param hero exile.Entity
---@param item exile.Entity
---@param destination { zone: string, level: integer? }
---@return string
local function describe_map(hero, item, destination)
  local definition = exile.get.zone(destination.zone)
  local roll = item.data.roll
  local level = curves.hero_level(destination.level or definition.level or 1)
  local is_deadly = level > character.level(hero) + DEADLY_LEVEL_GAP
  local lines = { is_deadly and "Deadly! Level " .. level or "Level " .. level, definition.name }
  if progress.would_complete(hero, destination.zone, item.level) then
    lines[#lines + 1] = "Gives an atlas point"
  end
  for _, rolled in ipairs(roll and roll.affixes or {}) do
    lines[#lines + 1] = item_info.modifier_line(rolled)
  end
  if item_info.loot_bonus(roll) > 0 then
    lines[#lines + 1] = "+" .. item_info.loot_bonus(roll) .. "% loot"
  end
  return table.concat(lines, "\n")
end

---@param rules exile.Device
---@param hero exile.Entity
---@param item exile.Entity
---@return exile.Choice?
local function choice_for(rules, hero, item)
  local destination = rules.accepts(item, hero) and rules.destination(item)
  if not destination then
    return nil
  end
  local label = lair_of(item) and exile.get.zone(destination.zone).name
    or item.count > 1 and item.name .. " x" .. item.count
    or item.name
  return { label = label, note = describe_map(hero, item, destination), value = item }
end

---@param device exile.Entity
---@param hero exile.Entity
local function offer_maps(device, hero)
  local rules = rules_of(device)
  local choices = {}
  local items, has_lair = inventory.sort(hero:items()), {}
  for index = #items, 1, -1 do
    local _, choice = exile.try(choice_for, rules, hero, items[index])
    -- Each of several keys that open one lair would offer it.
    local is_repeated = choice and lair_of(items[index]) and has_lair[choice.label]
    if choice and not is_repeated then
      choices[#choices + 1], has_lair[choice.label] = choice, true
    end
  end
  -- The use key takes the last choice, and pressed twice it must not waste a map.
  if #choices > 0 and portal_to_uncleared(device) then
    choices[#choices + 1] = { label = "Keep the open portals" }
  end
  local text = "Choose a map. Opening it uses it up."
  if #choices == 0 then
    text = "You have no map. Bosses drop maps, and the Merchant sells them."
  elseif count_portals(device) > 0 then
    text = "A new map closes the open portals."
  end
  hero:offer(device, { title = device.name, text = text, choices = choices })
end

---@param device exile.Entity
---@param hero exile.Entity
---@param item exile.Entity?
local function consume(device, hero, item)
  if not (item and inventory.find(hero, item)) or custody.is_borrowed(hero) then
    return
  end
  local rules = rules_of(device)
  local destination = rules.accepts(item, hero) and rules.destination(item)
  if not destination then
    return
  end
  local instance = exile.open_zone(destination.zone)
  if instance then
    local lair = lair_of(item)
    instance.data.level = destination.level or instance.definition.level or 1
    instance.data.map = { tier = tier_of(item), affixes = item.data.roll and item.data.roll.affixes or {} }
    instance.data.device, instance.data.is_lair = device, lair and true
    instance:show("base_map", instance.data.map)
    instances.hold(instance, "device")
    if item.definition.slot == "map" then
      instance.data.map_stats = progress.map_stats(hero)
      exile.emit("map_opened", { zone = instance, hero = hero })
    end
    if lair then
      for id, count in exile.sorted_pairs(lair.cost) do
        hero:take(id, count)
      end
    else
      local cost = rules.cost and rules.cost(item) or 1
      item:set_count(math.max(item.count - cost, 0))
    end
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
  prompt = "Open a map",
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
    if prop.valid and prop.definition and prop.definition.device and count_portals(prop) == 0 then
      exile.try(set_ring, prop, nil)
    end
  end
end)

-- Two heroes may step into one portal on the same tick; only the first gets through.
exile.on("entering", function(event)
  event.cancel = event.via ~= nil and event.via.valid and event.via.id == "base:spent_socket"
end)

---Uses up a portal to a zone, if the device's rules say so.
---@param zone exile.Zone
---@param hero exile.Entity
---@param portal exile.Entity? Any that is left, if nil.
function map_device.spend_portal(zone, hero, portal)
  portal = portal or map_device.portal_to(zone)
  local device = portal and portal.valid and portal.data.device
  if portal and device and device.valid and rules_of(device).spends(hero, portal) then
    portal:become("spent_socket")
    if count_portals(device) == 0 then
      instances.release(zone, "device")
    end
  end
end

exile.on("hero_entered", function(event)
  if event.via then
    map_device.spend_portal(event.zone, event.hero, event.via)
  end
end)

---Where a hero who is after maps should go: an open portal, or else the device if there is a map to put in.
---@param hero exile.Entity
---@return exile.Entity?
function map_device.next_target(hero)
  for _, device in ipairs(hero.zone:entities({ kind = "prop" })) do
    if device.definition and device.definition.device then
      local has_map = hero:count_of("map") > 0 and not custody.is_borrowed(hero)
      return portal_to_uncleared(device) or (has_map and device or nil)
    end
  end
  return nil
end

return map_device
