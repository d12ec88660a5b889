-- Champions are named monsters that hold an area: plain ones, grown large, with the abilities of rares.

exile.declare.field("monster", "abilities", {
  doc = "The effects that it has from the start.",
  holds = "list",
  each = { holds = "id", of = "effect" },
  default = {},
})

exile.on("spawning", function(event)
  local monster = event.entity
  for _, effect in
    ipairs(monster.kind == "monster" and monster.definition and monster.definition.abilities or {})
  do
    monster:add_effect(effect)
  end
end)

-- What the champions of these bodies wear.
local REGALIA = {
  cinder_hound = "gravemaw_regalia",
  hedge_knight = "thornheart_regalia",
  mire_lurker = "mire_mother_regalia",
  pit_brute = "grull_regalia",
  rime_wolf = "gravemaw_regalia",
  shade_stalker = "vashka_regalia",
  storm_herald = "hollow_abbot_regalia",
  bone_raiser = "ferryman_regalia",
  titans_get = "grull_regalia",
}

---Defines a champion.
---@param id string
---@param name string
---@param body string The monster that it extends.
---@param abilities string[]
---@return string id
return function(id, name, body, abilities)
  return exile.define.monster(id, {
    extends = body,
    name = name,
    role = "champion",
    abilities = abilities,
    attachments = { regalia = REGALIA[body] },
    notable = true,
    size = 1.5,
    glow = "#fbbf2470",
    life = 1200 + 1200 * #abilities,
    poise = 200,
    notice = 8,
    stats = { total_damage = 40 },
  })
end
