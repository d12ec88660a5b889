-- The hero, and its three fighting styles.

exile.define.hero("exile", {
  name = "Exile",
  model = "hero",
  life = 140,
  speed = 4.6,
  poise = 70,
  stagger_seconds = 0.35,
  skills = { "draught", "mana_draught", "recall" },
  stats = {
    mana = 50,
    mana_regen = 3.5,
    life_regen = 0.8,
    critical_chance = 5,
    life_flask = 3,
    mana_flask = 2,
  },
  visuals = { hurt = "hurt_hero", death = "death_hero", dodge = "dodge", step = "step" },
})

exile.define.effect("mending", {
  name = "Mending",
  pulse_interval = 0.25,
  on_pulse = function(creature)
    creature:heal(creature.max_life * math.max(creature:stat("base:life_regen"), 0) / 100 / 4)
  end,
})

---@param name string
---@param prefix string How the ids of its models begin.
---@param boots? string What it wears on its feet until it has boots.
---@return string effect
local function define_look(name, prefix, boots)
  local attachments = { head = prefix .. "_head", body = prefix .. "_body", mantle = prefix .. "_mantle" }
  attachments.boots = boots
  return exile.define.effect(prefix .. "_look", { name = name, attachments = attachments })
end

exile.define.style("melee", {
  name = "Reaver",
  about = "Sword and shield. Leaps into the pack, breaks its poise and outlasts it.",
  order = 1,
  weapon = "short_sword",
  boost = "melee_damage",
  look = define_look("Reaver", "reaver", "reaver_wraps"),
  stance = exile.define.effect("sword_and_shield", {
    name = "Sword and Shield",
    poise = 1.6,
    attachments = { weapon = "hero_sword", shield = "hero_plank_shield" },
  }),
})

exile.define.style("ranged", {
  name = "Stalker",
  about = "The bow. Quick on its feet, and deadly from the edge of the light.",
  order = 2,
  weapon = "short_bow",
  boost = "ranged_damage",
  look = define_look("Stalker", "stalker"),
  stance = exile.define.effect("bow", { name = "Bow", speed = 1.08, attachments = { weapon = "hero_bow" } }),
})

exile.define.style("caster", {
  name = "Hexer",
  about = "The staff. Fire, frost and lightning, with the dead to hide behind.",
  order = 3,
  weapon = "ash_staff",
  boost = "caster_damage",
  any_weapon = true,
  look = define_look("Hexer", "hexer"),
  stance = exile.define.effect(
    "staff",
    { name = "Staff", stats = { mana = 30, mana_regen = 2 }, attachments = { weapon = "hero_staff" } }
  ),
})
