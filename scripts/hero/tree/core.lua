-- The inner part of the passive tree: three branches of one shape, which meet at their sides.

-- Each node of a branch: degrees from the branch's middle, distance from the tree's centre, rank, and the nodes that
-- lead to it.
---@type { [1]: number, [2]: number, [3]: "minor"|"notable"|"keystone", [4]: integer[] }[]
local SHAPE = {
  { 0, 0.15, "minor", {} },
  { -30, 0.3, "minor", { 1 } },
  { 30, 0.3, "minor", { 1 } },
  { 60, 0.42, "minor", { 3 } },
  { -30, 0.45, "minor", { 2 } },
  { 0, 0.42, "minor", { 2, 3 } },
  { 30, 0.45, "minor", { 3 } },
  { -34, 0.6, "notable", { 5 } },
  { 0, 0.57, "minor", { 6 } },
  { 34, 0.6, "notable", { 7 } },
  { -46, 0.73, "minor", { 8 } },
  { -20, 0.73, "minor", { 8 } },
  { 0, 0.74, "notable", { 9 } },
  { 20, 0.73, "minor", { 10 } },
  { 46, 0.73, "minor", { 10 } },
  { 60, 0.86, "notable", { 15 } },
  { -41, 0.88, "minor", { 11 } },
  { -15, 0.89, "minor", { 12, 13 } },
  { 15, 0.89, "minor", { 14, 13 } },
  { 41, 0.88, "minor", { 15 } },
  { -28, 1, "keystone", { 17, 18 } },
  { 28, 1, "keystone", { 19, 20 } },
}

-- The nodes at a branch's side, and those of the next branch that they lead to.
local BRIDGES = { [4] = 2, [16] = 11 }

---@type { id: string, style: string, color: string, nodes: { [1]: string, [2]: table<string, number> }[] }[]
local BRANCHES = {
  {
    id = "iron",
    style = "melee",
    color = "#e8705c",
    nodes = {
      { "Strong Arm", { melee_damage = 14, life = 8 } },
      { "Thick Hide", { armour_percent = 20, life = 10 } },
      { "Heavy Blows", { melee_damage = 14, stagger = 15 } },
      { "Vigour", { life_percent = 6 } },
      { "Vigour", { life_percent = 6 } },
      { "Strong Arm", { melee_damage = 16 } },
      { "Quick Blade", { haste = 5 } },
      { "Bulwark", { armour_percent = 45, life_percent = 8, poise = 30 } },
      { "Wide Swings", { area = 8, melee_damage = 8 } },
      { "Butchery", { melee_damage = 30, bleed_chance = 15 } },
      { "Warding", { resistances = 8 } },
      { "Second Wind", { life_regen = 0.6, life = 12 } },
      { "Red Thirst", { life_leech = 3, melee_damage = 20 } },
      { "Brutality", { physical_damage = 18 } },
      { "Deep Wounds", { ailment_damage = 25, damage = 6 } },
      { "Survivor", { life_flask = 1, life_percent = 10 } },
      { "Thick Hide", { armour_percent = 25, life = 10 } },
      { "Vigour", { life_percent = 7 } },
      { "Strong Arm", { melee_damage = 18 } },
      { "Quick Blade", { haste = 6 } },
      { "Unyielding", { poise = 1000, damage_taken = -15, speed = -12 } },
      { "Bloodlust", { bloodlust = 1, flask_power = -30 } },
    },
  },
  {
    id = "wind",
    style = "ranged",
    color = "#7cd88c",
    nodes = {
      { "Steady Aim", { ranged_damage = 14, life = 8 } },
      { "Light Step", { speed = 4, life = 10 } },
      { "Keen Eye", { critical_chance = 3, ranged_damage = 8 } },
      { "Warding", { resistances = 8 } },
      { "Hardy", { life_percent = 6 } },
      { "Steady Aim", { ranged_damage = 16 } },
      { "Quick Draw", { haste = 5 } },
      { "Wayfarer", { speed = 8, life_percent = 10, flask_power = 20 } },
      { "Quick Draw", { haste = 5 } },
      { "Heartseeker", { critical_chance = 6, critical_damage = 40 } },
      { "Venom", { poison_chance = 12, poison_damage = 15, damage = 6 } },
      { "Hardy", { life_percent = 6 } },
      { "Master Fletcher", { ranged_damage = 35, haste = 6 } },
      { "Keen Eye", { critical_chance = 4 } },
      { "Cruelty", { critical_damage = 25 } },
      { "Opportunist", { damage = 25, recovery = 15 } },
      { "Deep Wounds", { ailment_damage = 25, damage = 6 } },
      { "Steady Aim", { ranged_damage = 18 } },
      { "Quick Draw", { haste = 6 } },
      { "Cruelty", { critical_damage = 30 } },
      { "Point Blank", { point_blank = 1 } },
      { "Twin Strings", { projectiles = 2, total_damage = -25 } },
    },
  },
  {
    id = "ash",
    style = "caster",
    color = "#84a8ff",
    nodes = {
      { "Dark Lore", { caster_damage = 14, life = 8 } },
      { "Deep Well", { mana = 20, life = 10 } },
      { "Kindling", { fire_damage = 14, caster_damage = 8 } },
      { "Warding", { resistances = 8 } },
      { "Hardy", { life_percent = 6 } },
      { "Dark Lore", { caster_damage = 16 } },
      { "Swift Words", { haste = 5 } },
      { "Clear Mind", { mana_regen = 3, mana = 25, life_percent = 8 } },
      { "Far Reach", { area = 8, caster_damage = 8 } },
      { "Elementalist", { fire_damage = 30, cold_damage = 30, lightning_damage = 30 } },
      { "Kennel Lore", { minion_damage = 40, life = 10 } },
      { "Hardy", { life_percent = 6 } },
      { "Archmage", { caster_damage = 35, recovery = 15 } },
      { "Static", { lightning_damage = 18, shock_chance = 5 } },
      { "Rime", { cold_damage = 18, chill_chance = 5 } },
      { "Warded Flesh", { resistances = 12, life_percent = 10 } },
      { "Deep Well", { mana = 25, mana_regen = 1 } },
      { "Dark Lore", { caster_damage = 18 } },
      { "Swift Words", { haste = 6 } },
      { "Keen Eye", { critical_chance = 4 } },
      { "Mind over Flesh", { mana_shield = 1 } },
      { "Blood Pact", { blood_pact = 1, total_damage = 20 } },
    },
  },
}

for number, branch in ipairs(BRANCHES) do
  local next_branch = BRANCHES[number % #BRANCHES + 1]
  for index, node in ipairs(SHAPE) do
    local degrees, distance, rank, parents = node[1], node[2], node[3], node[4]
    local angle = math.rad(number * 120 - 210 + degrees)
    local links = {}
    for _, parent in ipairs(parents) do
      links[#links + 1] = branch.id .. "_" .. parent
    end
    if BRIDGES[index] then
      links[#links + 1] = next_branch.id .. "_" .. BRIDGES[index]
    end
    exile.define.passive(branch.id .. "_" .. index, {
      name = branch.nodes[index][1],
      stats = branch.nodes[index][2],
      at = { x = math.cos(angle) * distance, y = math.sin(angle) * distance },
      rank = rank,
      links = links,
      color = branch.color,
      style = index == 1 and branch.style or nil,
    })
  end
end
