-- Puts chests and shrines on a zone's points of interest, and scenery where it bars no way.

local flasks = require("hero.flasks")
local lists = require("lib.lists")
local loot = require("rules.loot")
local new_dice = require("lib.dice")
local once = require("lib.once")
local points = require("lib.points")

exile.declare.field("biome", "scenery", {
  doc = "The props that are strewn over its open ground.",
  holds = "list",
  each = { holds = "id", of = "prop" },
  default = {},
})

local PROP_BY_POI_KIND = { [0] = "chest", "shrine" }
local TILES_PER_TRY = 3
local MAX_TRIES = 20000
local SCENERY_SPACING = 3.6
local BLESSING_SECONDS = 60

exile.define.prop("open_chest", { name = "Chest", model = "chest_open", radius = 0.4 })
exile.define.prop("chest", {
  name = "Chest",
  model = "chest",
  radius = 0.4,
  landmark = "#fbbf24",
  prompt = "Open",
  on_use = function(chest)
    if chest.id ~= "base:open_chest" then
      chest:become("open_chest")
      chest.zone:play("chest_opens", chest.at)
      loot.scatter(chest.zone, points.offset(chest.at, 0.8, 0.8), "chest", chest)
    end
  end,
})

exile.declare.field(
  "effect",
  "blessing",
  { doc = "Whether shrines give it.", holds = "boolean", default = false }
)

exile.define.effect(
  "blessed",
  { name = "Blessing of Might", blessing = true, damage = 1.4, mark = "#fde68a", glow = "#fde68a80" }
)
exile.define.effect(
  "winged",
  { extends = "blessed", name = "Blessing of Haste", damage = 1, speed = 1.25, action_speed = 1.25 }
)
exile.define.effect(
  "shielded",
  { extends = "blessed", name = "Blessing of Stone", damage = 1, damage_taken = 0.55, poise = 3 }
)
exile.define.effect("lucky", {
  extends = "blessed",
  name = "Blessing of Fortune",
  damage = 1,
  stats = { item_rarity = 150, gold_find = 150 },
})

local blessings = once(function()
  return lists.of("effect", function(effect)
    return effect.blessing
  end)
end)

exile.define.prop("dark_shrine", { name = "Shrine", model = "shrine", radius = 0.4, tint = "#777788" })
exile.define.prop("shrine", {
  name = "Shrine",
  model = "shrine",
  radius = 0.4,
  landmark = "#fde68a",
  light = { color = "#fde68a80", radius = 3.5 },
  visual = "glimmer",
  prompt = "Pray",
  on_use = function(shrine, hero)
    shrine:become("dark_shrine")
    shrine.zone:play("blessing", shrine.at)
    hero:heal(hero.max_life)
    flasks.refill(hero, 99)
    local blessing = lists.by_weight(blessings(), math.random())
    if blessing then
      hero:add_effect(blessing.id, { seconds = BLESSING_SECONDS })
      hero:notify(blessing.name)
    end
  end,
})

---Whether the walkable tiles on the square at this distance around a tile form one long run, so that they lead round
---it.
---@param zone exile.Zone
---@param tile exile.Point
---@param distance integer
---@return boolean
local function has_way_round(zone, tile, distance)
  local x, y = tile.x - distance, tile.y - distance
  local step_x, step_y = 1, 0
  local was_open = zone:is_walkable(x, y)
  local open_count = 0
  local runs = 0
  for step = 1, 8 * distance do
    x, y = x + step_x, y + step_y
    local is_open = zone:is_walkable(x, y)
    if is_open then
      open_count = open_count + 1
      if not was_open then
        runs = runs + 1
      end
    end
    was_open = is_open
    if step % (2 * distance) == 0 then
      step_x, step_y = -step_y, step_x
    end
  end
  return runs <= 1 and open_count >= 4.5 * distance
end

---Whether a prop there stands on plain ground and leaves room to pass, if only on one side.
---@param zone exile.Zone
---@param tile exile.Point
---@return boolean
local function has_room_for_scenery(zone, tile)
  if zone:tile(tile.x, tile.y) ~= "base:floor" then
    return false
  end
  for distance = 1, 3 do
    if not has_way_round(zone, tile, distance) then
      return false
    end
  end
  local is_at_start = exile.distance(tile, zone.start) < SCENERY_SPACING
  return not is_at_start and #zone:entities({ near = exile.center(tile), within = SCENERY_SPACING }) == 0
end

exile.on("zone_opened", function(event)
  local zone = event.zone
  for _, poi in ipairs(zone.pois) do
    zone:place(PROP_BY_POI_KIND[poi.kind] or "chest", exile.center(poi.at))
  end
  local scenery = exile.get.biome(zone.biome).scenery
  local dice = new_dice(zone.seed, 0)
  if #scenery == 0 or #zone.areas == 0 then
    return
  end
  local tries = math.min(zone.width * zone.height / TILES_PER_TRY, MAX_TRIES)
  for _ = 1, tries do
    local tile = { x = dice.between(0, zone.width - 1), y = dice.between(0, zone.height - 1) }
    if has_room_for_scenery(zone, tile) then
      local prop = zone:place(scenery[dice.between(1, #scenery)], exile.center(tile))
      prop:face(points.around(prop.at, dice.between(0, 1) / 4, 1))
    end
  end
end)
