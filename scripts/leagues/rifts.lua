-- Rifts: a crack in a map, through which waves of monsters come whether or not the last is dead. The wider it is torn,
-- the more come and the more currency they leave.
--
-- Each file in this folder uses only what mods have. A mod would get `base` from `exile.import("base")`.

local base = require("exports")

local COLOR = "#c868ff"
local CHANCE = 40
local WAVE_SECONDS = 6

exile.define.stat("rift_chance", { name = "chance that a map has a rift", unit = "%" })
exile.define.stat("rift_shards", { name = "Rift Shards from each rift" })
exile.define.stat("rift_hoards", { name = "hoards of currency from each rift" })

exile.define.hoard("rift", { currency = 2.5, gold = 1 })

exile.declare.event("_rift_wave", { fields = { rift = { holds = "entity" } } })

exile.define.prop("open_rift", {
  name = "Rift",
  model = "base:secret_vortex",
  size = 1.6,
  tint = "#ffa0ff",
  light = { color = COLOR .. "c0", radius = 6 },
  visual = "base:portal",
})
exile.define.prop("rift_stone", {
  name = "Rift Stone",
  model = "base:rift_stone",
  radius = 0.4,
  landmark = COLOR,
  light = { color = COLOR .. "90", radius = 4 },
  prompt = "Touch",
  on_use = function(stone, hero)
    hero:offer(stone, {
      title = stone.name,
      text = "Something hungry presses on the other side. Its waves will not wait for you.",
      choices = {
        { label = "Tear it open", note = "3 shards\nSix waves, each with a rare monster", value = 3 },
        { label = "Widen it", note = "2 shards\nFour waves, each with a rare monster", value = 2 },
        { label = "Prise it a little", note = "1 shard\nTwo waves", value = 1 },
      },
    })
  end,
  on_choice = function(rift, _, width)
    if not rift.data.width then
      rift:become("open_rift")
      rift.data.width, rift.data.waves_left, rift.data.monsters = width, 2 * width, {}
      exile.emit("_rift_wave", { rift = rift })
    end
  end,
})

---@param rift exile.Entity
local function close(rift)
  local zone, at, width = rift.zone, rift.at, rift.data.width
  for _ = 1, width + base.map_stat(zone, "base:rift_hoards") do
    base.drop_hoard(zone, at, "base:rift")
  end
  base.drop_for_each(zone, at, "base:rift_shard", width + base.map_stat(zone, "base:rift_shards"))
  zone:play("base:seal_breaks", at)
  rift:remove()
end

exile.on("base:_rift_wave", function(event)
  local rift = event.rift
  local data = rift.data
  if data.waves_left > 0 then
    data.waves_left = data.waves_left - 1
    local pack = base.ambush(rift.zone, rift.at, 1)
    if pack[1] and data.width > 1 then
      base.make_rare(pack[1], 1)
    end
    for _, monster in ipairs(pack) do
      table.insert(data.monsters, monster)
    end
  elseif #base.living_enemies(data.monsters) == 0 then
    close(rift)
    return
  end
  exile.after(data.waves_left > 0 and WAVE_SECONDS or 0.5, "_rift_wave", { rift = rift })
end)

exile.on("base:map_opened", function(event)
  if exile.random("rifts") * 100 < CHANCE + base.map_stat(event.zone, "base:rift_chance") then
    base.place_event(event.zone, "base:rift_stone")
  end
end)

for _, node in
  ipairs(base.atlas_branch("base:rifts", {
    turns = 1 / 7,
    color = COLOR,
    icon = "base:loot_rift_shard",
    steps = {
      { "Thin Places", { rift_chance = 10 } },
      { "Thin Places", { rift_chance = 10 } },
      { "Thin Places", { rift_chance = 10 } },
      { "Thin Places", { rift_chance = 15 } },
      { "Splintering Edge", { rift_shards = 1, rift_chance = 25 } },
      { "Spillage", { rift_hoards = 1 } },
      { "Overflow", { rift_hoards = 2 } },
    },
  }))
do
  exile.define.atlas_passive(node.name, node.fields)
end

exile.define.item("rift_shard", {
  extends = "base:fragment",
  name = "Rift Shard",
  about = "Ten open the way to the Rift Maw, at the Map Device.",
  model = "base:loot_rift_shard",
  color = COLOR,
  opens = { zone = "gullet", cost = { rift_shard = 10 } },
})
exile.define.item(
  "key_of_hunger",
  { extends = "base:dream_key", name = "Key of Hunger", model = "base:loot_key_of_hunger", color = COLOR }
)

exile.define.item("hungry_loop", {
  extends = "base:iron_ring",
  name = "The Hungry Loop",
  about = "It is a little smaller every morning, and so is the finger.",
  model = "base:loot_hungry_loop",
  unique = true,
  weight = 0,
  visual = "base:great_beam",
  stats = { life_leech = 1.5 },
  rolls = { area = { min = 8, max = 18 } },
  modifiers = { { stat = "base:corpse_burst" } },
})

exile.define.zone("gullet", {
  extends = "base:last_dream",
  name = "The Gullet",
  biome = "base:fungal_deep",
  boss = "rift_maw",
})

exile.define.skill(
  "maw_bite",
  { extends = "base:blow", name = "Devour", range = 4, area = { radius = 4.6, angle = 100 } }
)
exile.define.skill("maw_tooth", {
  extends = "base:blow",
  name = "Teeth",
  area = { radius = 1.1, at_aim = true },
  visual = "base:bone_spikes",
})
exile.define.skill("maw_jaws", {
  extends = "base:boss_move",
  name = "Closing Jaws",
  gesture = "slam",
  recover = 2,
  on_use = function(boss, aim)
    base.patterns.ripples(
      boss,
      "base:maw_tooth",
      aim,
      { radii = { 4.6, 2.6, 0.6 }, gap = 1.9, delay = 1, interval = 0.5 }
    )
  end,
})
exile.define.skill("maw_inhale", {
  extends = "base:boss_move",
  name = "Inhale",
  gesture = "roar",
  recover = 0.2,
  rest = 0,
  on_use = function(boss)
    base.pull(boss, boss.at, 14, 5)
    boss.zone:play("base:undertow", boss.at, 6)
  end,
})
exile.define.skill("maw_spew", {
  extends = "base:boss_move",
  name = "Spew",
  on_use = function(boss, aim)
    base.patterns.star(boss, "base:maw_tooth", aim, 3, { count = 6, gap = 1.6, delay = 1, interval = 0.1 })
    base.spill(boss.zone, "base:void_ground", aim, 1.3, 9)
  end,
})
exile.define.skill("maw_lunge", {
  extends = "base:blow",
  name = "Lunge",
  recover = 1.3,
  leap = 10,
  gesture = "leap",
  area = { radius = 2.3, at_aim = true },
})

exile.define.monster("rift_maw", {
  extends = "base:dreamer",
  name = "The Rift Maw",
  model = "base:rift_maw",
  life = 17000,
  rest = 0.9,
  skills = { "maw_jaws", "maw_inhale", "maw_bite", "maw_spew" },
  phases = {
    {
      below = 0.5,
      says = "It begins to eat the floor",
      skills = { "maw_lunge", "maw_jaws", "maw_spew", "maw_inhale", "maw_bite" },
      on_begin = function(boss)
        base.paint_arena(boss, "base:void_ground", function(reach, turns)
          return reach > 0.75 + 0.12 * math.sin(turns * 10 * math.pi)
        end)
      end,
    },
  },
  entrance = { title = "The Dream of Hunger", says = "More.", last_words = "Enough." },
  drops = { "key_of_hunger", "hungry_loop" },
})
