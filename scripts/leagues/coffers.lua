-- Cursed coffers: each curse that the heroes take on lasts for the rest of the map, and puts more gear in the coffer.

local base = require("exports")

local COLOR = "#ffcc4a"
local CHANCE = 40

exile.define.stat("coffer_chance", { name = "chance that a map has a cursed coffer", unit = "%" })
exile.define.stat("coffer_teeth", { name = "Gilded Teeth from each coffer" })
exile.define.stat("coffer_hoards", { name = "hoards of gear from each coffer" })

exile.define.hoard("coffer", { gear = 2.5, gold = 2, luck = 7 })

local CURSES = {
  exile.define.effect(
    "leaden",
    { name = "Leaden", speed = 0.85, mark = COLOR, about = "A coffer's curse, until you leave the map." }
  ),
  exile.define.effect(
    "parched",
    { extends = "leaden", name = "Parched", speed = 1, stats = { flask_power = -50 } }
  ),
  exile.define.effect("brittle", { extends = "leaden", name = "Brittle", speed = 1, damage_taken = 1.25 }),
}

---@param hero exile.Entity
local function update_curses(hero)
  for index, curse in ipairs(CURSES) do
    if index <= (hero.zone.data.coffer_curses or 0) then
      hero:add_effect(curse)
    else
      hero:remove_effect(curse)
    end
  end
end

exile.on("hero_entered", function(event)
  update_curses(event.hero)
end)

-- A guest who leaves in a cursed map must not keep the curses at home.
exile.on("scripts_reloaded", function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    update_curses(hero)
  end
end)

exile.declare.event("_coffer_watch", { fields = { coffer = { holds = "entity" } } })

exile.define.prop("guarded_coffer", {
  name = "Cursed Coffer",
  model = "base:cursed_coffer",
  radius = 0.45,
  light = { color = COLOR .. "90", radius = 4 },
})
exile.define.prop("cursed_coffer", {
  extends = "guarded_coffer",
  landmark = COLOR,
  prompt = "Bargain",
  on_use = function(coffer, hero)
    hero:offer(coffer, {
      title = coffer.name,
      text = "It opens when its guards are dead, and locks for good when the boss is. Its curses last until you leave the map.",
      choices = {
        {
          label = "Take all of it",
          note = "3 teeth\nYou are slower, draughts are weaker, and you take more damage",
          value = 3,
        },
        { label = "Take half", note = "2 teeth\nYou are slower, and draughts are weaker", value = 2 },
        { label = "Take a handful", note = "1 tooth\nYou are slower", value = 1 },
      },
    })
  end,
  on_choice = function(coffer, _, curses)
    if coffer.data.curses then
      return
    end
    local zone = coffer.zone
    coffer:become("guarded_coffer")
    coffer.data.curses, coffer.data.guards = curses, base.ambush(zone, coffer.at, 3)
    for index = 1, math.min(curses, #coffer.data.guards) do
      base.make_rare(coffer.data.guards[index], 1)
    end
    zone.data.coffer_curses = curses
    for _, hero in ipairs(zone:heroes()) do
      update_curses(hero)
    end
    exile.emit("_coffer_watch", { coffer = coffer })
  end,
})

exile.on("base:_coffer_watch", function(event)
  local coffer = event.coffer
  if base.living_enemies(coffer.data.guards)[1] then
    exile.after(0.5, "_coffer_watch", { coffer = coffer })
    return
  end
  local zone, at, curses = coffer.zone, coffer.at, coffer.data.curses
  coffer:become("base:open_chest")
  zone:play("base:chest_opens", at)
  for _ = 1, curses + base.map_stat(zone, "base:coffer_hoards") do
    base.drop_hoard(zone, at, "base:coffer")
  end
  base.drop_for_each(zone, at, "base:gilded_tooth", curses + base.map_stat(zone, "base:coffer_teeth"))
end)

-- A curse for the rest of the map would cost nothing once its boss is dead.
exile.on("base:zone_cleared", function(event)
  for _, coffer in ipairs(event.zone:entities({ id = "base:cursed_coffer" })) do
    coffer:become("guarded_coffer")
  end
end)

exile.on("base:map_opened", function(event)
  if exile.random("coffers") * 100 < CHANCE + base.map_stat(event.zone, "base:coffer_chance") then
    base.place_event(event.zone, "base:cursed_coffer")
  end
end)

for _, node in
  ipairs(base.atlas_branch("base:coffers", {
    turns = 3 / 7,
    color = COLOR,
    icon = "base:loot_gilded_tooth",
    steps = {
      { "Bad Bargains", { coffer_chance = 10 } },
      { "Bad Bargains", { coffer_chance = 10 } },
      { "Bad Bargains", { coffer_chance = 10 } },
      { "Bad Bargains", { coffer_chance = 15 } },
      { "Pulled Teeth", { coffer_teeth = 1, coffer_chance = 25 } },
      { "False Bottom", { coffer_hoards = 1 } },
      { "Compound Interest", { coffer_hoards = 2 } },
    },
  }))
do
  exile.define.atlas_passive(node.name, node.fields)
end

exile.define.item("gilded_tooth", {
  extends = "base:fragment",
  name = "Gilded Tooth",
  about = "Ten open the way to the Gilded Miser, at the Map Device.",
  model = "base:loot_gilded_tooth",
  color = COLOR,
  opens = { zone = "counting_house", cost = { gilded_tooth = 10 } },
})
exile.define.item(
  "key_of_greed",
  { extends = "base:dream_key", name = "Key of Greed", model = "base:loot_key_of_greed", color = COLOR }
)

exile.define.item("misers_purse", {
  extends = "base:heavy_belt",
  name = "The Miser's Purse",
  about = "It has a way in.",
  model = "base:loot_misers_purse",
  unique = true,
  weight = 0,
  visual = "base:great_beam",
  rolls = { item_rarity = { min = 40, max = 90 } },
  stats = {
    [exile.define.stat("paid_in_gold", {
      name = "paid in gold",
      about = "Gold pays for a fifth of each hit on you, at a coin for a point.",
      means = { { stat = "base:damage_taken", form = "more", value = -15, tags = { "average" } } },
      power = {
        being_hurt = function(hero, hit)
          local coins = math.floor(hit.amount / 5)
          if coins > 0 and coins < 1e9 and hero:take("base:gold", coins) then
            hit.amount = hit.amount - coins
          end
        end,
      },
    })] = 1,
  },
})

exile.define.zone("counting_house", {
  extends = "base:last_dream",
  name = "The Counting House",
  biome = "base:glass_desert",
  boss = "gilded_miser",
})

exile.define.skill("miser_coin", {
  extends = "base:blow",
  name = "Falling Gold",
  area = { radius = 1.3, at_aim = true },
  visual = "base:fire_burst",
})
exile.define.skill("miser_shower", {
  extends = "base:boss_move",
  name = "Shower of Gold",
  gesture = "roar",
  recover = 1.6,
  on_use = function(boss, aim)
    base.patterns.rain(boss, "base:miser_coin", aim, { count = 14, radius = 5, delay = 1.1, interval = 0.13 })
  end,
})
exile.define.skill("miser_interest", {
  extends = "base:boss_move",
  name = "Interest",
  recover = 2.4,
  on_use = function(boss)
    base.patterns.chase(boss, "base:miser_coin", { count = 3, delay = 1, interval = 1.1 })
  end,
})
exile.define.skill("miser_ledger", {
  extends = "base:boss_move",
  name = "The Ledger",
  gesture = "slam",
  recover = 2,
  on_use = function(boss)
    local centre, radius = base.arena_circle(boss)
    local shape =
      { turns = math.random(), radius = radius, gap = 2.1, spacing = 4.6, delay = 1.3, interval = 0.3 }
    base.patterns.rows(boss, "base:miser_coin", centre, shape)
  end,
})
exile.define.skill("miser_sack", {
  extends = "base:blow",
  name = "Money Bag",
  wind_up = 1.3,
  range = 4,
  gesture = "spin",
  area = { radius = 4 },
  knockback = 3,
})
exile.define.skill("miser_fall", {
  extends = "base:blow",
  name = "Foreclosure",
  wind_up = 1.4,
  recover = 1.6,
  leap = 10,
  gesture = "leap",
  area = { radius = 3, at_aim = true },
})

exile.define.monster("gilded_miser", {
  extends = "base:dreamer",
  name = "The Gilded Miser",
  model = "base:gilded_miser",
  life = 19500,
  speed = 2.2,
  radius = 1.05,
  rest = 0.9,
  skills = { "miser_shower", "miser_sack", "miser_interest", "miser_fall" },
  phases = {
    {
      below = 0.5,
      says = "His gold begins to melt",
      skills = { "miser_ledger", "miser_fall", "miser_interest", "miser_sack", "miser_shower" },
      on_begin = function(boss)
        base.paint_arena(boss, "base:burning_ground", function(reach, turns)
          return reach > 0.55 and turns * 3 % 1 < 0.45
        end)
      end,
    },
  },
  entrance = {
    title = "The Dream of Greed",
    says = "Those are my teeth.",
    last_words = "Put it... on my account.",
    visual = "base:fire_burst",
  },
  drops = { "key_of_greed", "misers_purse" },
})
