-- Hunts: a horn calls a great beast, which must be brought down before it escapes. It leaves supports and maps.

local base = require("exports")

local COLOR = "#98f040"
local CHANCE = 40
local SECONDS = 35
local BEASTS =
  { "base:royal_tusker", "base:pack_mother", "base:rime_giant", "base:brood_mother", "base:storm_kite" }

exile.define.stat("hunt_chance", { name = "chance that a map has a hunting horn", unit = "%" })
exile.define.stat("hunt_tines", { name = "Antler Tines from each hunt" })
exile.define.stat("hunt_seconds", { name = "seconds for each hunt" })
exile.define.stat("hunt_hoards", { name = "hoards of supports and maps from each hunt" })

exile.define.hoard("hunt", { supports = 0.7, maps = 0.35 })
exile.define.effect("quarry", {
  extends = "base:leader",
  name = "Great",
  max_stacks = 3,
  life = 7,
  damage = 1.15,
  size = 1.2,
  aura = COLOR,
  glow = COLOR .. "80",
})

exile.declare.event("_hunt_watch", { fields = { horn = { holds = "entity" } } })

exile.define.prop("blown_horn", { name = "Hunting Horn", model = "base:hunting_horn", radius = 0.3 })
exile.define.prop("hunting_horn", {
  extends = "blown_horn",
  landmark = COLOR,
  light = { color = COLOR .. "70", radius = 4 },
  prompt = "Blow",
  on_use = function(horn, hero)
    hero:offer(horn, {
      title = horn.name,
      text = "A great beast will answer. If it lives too long it escapes, and you get nothing.",
      choices = {
        {
          label = "Blow three times",
          note = "3 tines\nThree times the life, and three abilities",
          value = 3,
        },
        { label = "Blow twice", note = "2 tines\nTwice the life, and two abilities", value = 2 },
        { label = "Blow once", note = "1 tine\nOne ability", value = 1 },
      },
    })
  end,
  on_choice = function(horn, _, calls)
    if horn.data.calls then
      return
    end
    local zone = horn.zone
    local beast = base.spawn_extra(zone, BEASTS[math.random(#BEASTS)], horn.at)
    base.make_rare(beast, calls, "base:quarry")
    beast:add_effect("quarry", { stacks = calls - 1 })
    beast:wake()
    zone:play("base:phase", beast.at, 3)
    horn:become("blown_horn")
    horn.data.calls, horn.data.beast = calls, beast
    horn.data.seconds_left = SECONDS + base.map_stat(zone, "base:hunt_seconds")
    exile.emit("_hunt_watch", { horn = horn })
  end,
})

exile.on("base:_hunt_watch", function(event)
  local horn = event.horn
  local zone, beast, left = horn.zone, horn.data.beast, horn.data.seconds_left
  if beast.alive and left > 0 then
    base.show_timer(zone, left)
    horn.data.seconds_left = left - 1
    exile.after(1, "_hunt_watch", { horn = horn })
    return
  end
  base.show_timer(zone, nil)
  if beast.alive then
    zone:notify("The beast has escaped")
    zone:play("base:blink", beast.at)
    beast:remove()
    return
  end
  local at = beast.valid and beast.at or horn.at
  for _ = 1, horn.data.calls + base.map_stat(zone, "base:hunt_hoards") do
    base.drop_hoard(zone, at, "base:hunt")
  end
  base.drop_for_each(zone, at, "base:antler_tine", horn.data.calls + base.map_stat(zone, "base:hunt_tines"))
end)

exile.on("base:map_opened", function(event)
  if exile.random("hunts") * 100 < CHANCE + base.map_stat(event.zone, "base:hunt_chance") then
    base.place_event(event.zone, "base:hunting_horn")
  end
end)

for _, node in
  ipairs(base.atlas_branch("base:hunts", {
    turns = 5 / 7,
    color = COLOR,
    icon = "base:loot_antler_tine",
    steps = {
      { "Fresh Tracks", { hunt_chance = 10 } },
      { "Fresh Tracks", { hunt_chance = 10 } },
      { "Long Wind", { hunt_seconds = 10 } },
      { "Fresh Tracks", { hunt_chance = 25 } },
      { "Fourteen Points", { hunt_tines = 1, hunt_chance = 25 } },
      { "Clean Kill", { hunt_hoards = 1 } },
      { "Nothing Wasted", { hunt_hoards = 2 } },
    },
  }))
do
  exile.define.atlas_passive(node.name, node.fields)
end

exile.define.item("antler_tine", {
  extends = "base:fragment",
  name = "Antler Tine",
  about = "Ten open the way to the Antlered King, at the Map Device.",
  model = "base:loot_antler_tine",
  color = COLOR,
  opens = { zone = "kings_chase", cost = { antler_tine = 10 } },
})
exile.define.item(
  "key_of_fear",
  { extends = "base:dream_key", name = "Key of Fear", model = "base:loot_key_of_fear", color = COLOR }
)

exile.define.effect(
  "blooded",
  { name = "Blooded", speed = 1.25, action_speed = 1.2, damage = 1.2, mark = COLOR }
)
exile.define.item("kings_quarry", {
  extends = "base:fang_amulet",
  name = "The King's Quarry",
  about = "Run, it says, and does not say from what.",
  model = "base:loot_kings_quarry",
  unique = true,
  weight = 0,
  visual = "base:great_beam",
  rolls = { speed = { min = 5, max = 12 } },
  stats = {
    [exile.define.stat("blooding", {
      name = "blooding",
      about = "Killing a rare enemy makes you faster and stronger for twenty seconds.",
      means = { { stat = "base:damage", form = "more", value = 18, tags = { "average" } } },
      power = {
        on_kill = function(hero, kill)
          if base.rank(kill.monster) == "rare" then
            hero:add_effect("blooded", { seconds = 20 })
          end
        end,
      },
    })] = 1,
  },
})

exile.define.zone("kings_chase", {
  extends = "base:last_dream",
  name = "The King's Chase",
  biome = "base:pale_orchard",
  boss = "antlered_king",
})

exile.define.skill("king_spear", {
  extends = "base:blow",
  name = "Spear",
  wind_up = 1,
  area = { radius = 13, angle = 12 },
  visual = "base:heavy_swing",
})
exile.define.skill("king_antlers", {
  extends = "base:blow",
  name = "Antlers",
  range = 3.5,
  gesture = "spin",
  area = { radius = 3.8, angle = 240 },
  knockback = 3,
})
exile.define.skill("king_charge", {
  extends = "base:blow",
  name = "Ride Down",
  wind_up = 1,
  recover = 0.3,
  rest = 0,
  leap = 12,
  gesture = "leap",
  area = { radius = 1.8, at_aim = true },
})
exile.define.skill(
  "king_hoof",
  { extends = "base:blow", name = "Stampede", area = { radius = 1.1, at_aim = true }, visual = "base:pounce" }
)
exile.define.skill("king_stampede", {
  extends = "base:boss_move",
  name = "The Wild Hunt",
  gesture = "roar",
  recover = 2.2,
  on_use = function(boss)
    local centre, radius = base.arena_circle(boss)
    local shape =
      { turns = math.random(), radius = radius, gap = 1.9, spacing = 2.2, delay = 1.1, interval = 0.3 }
    base.patterns.rows(boss, "base:king_hoof", centre, shape)
  end,
})

exile.define.monster("antlered_king", {
  extends = "base:dreamer",
  name = "The Antlered King",
  model = "base:antlered_king",
  life = 16500,
  speed = 3.8,
  radius = 0.85,
  rest = 0.9,
  skills = { "king_spear", "king_charge", "king_antlers", "king_stampede" },
  phases = {
    {
      below = 0.5,
      says = "The thicket closes in",
      skills = { "king_stampede", "king_charge", "king_charge", "king_antlers", "king_spear" },
      on_begin = function(boss)
        base.paint_arena(boss, "base:thorny_ground", function(reach)
          return reach > 0.78
        end)
      end,
    },
  },
  entrance = {
    title = "The Dream of Being Hunted",
    says = "I will give you to the count of three.",
    last_words = "So that is how it feels.",
    visual = "base:gore",
  },
  drops = { "key_of_fear", "kings_quarry" },
})
