-- How bosses think: their phases, and the round of moves in which a boss with a `rest` fights.

local arena = require("rules.arena")
local behavior = require("monsters.behavior")

exile.declare.field("monster", "phases", {
  doc = "How a boss changes as its life falls, in order. `behavior.boss` follows them.",
  holds = "list",
  default = {},
  each = {
    doc = "One phase of a boss.",
    holds = "record",
    fields = {
      below = { doc = "The share of its life at which it begins.", holds = "number", min = 0, max = 1 },
      is_due = {
        doc = "Lets it begin earlier, by saying true.",
        holds = "function",
        signature = "fun(boss: exile.Entity): boolean",
        optional = true,
      },
      says = { doc = "What players read then.", holds = "text" },
      skills = {
        doc = "In place of its own, unless empty.",
        holds = "list",
        each = { holds = "id", of = "skill" },
      },
      effect = { doc = "What it gains.", holds = "id", of = "effect", optional = true },
      on_begin = {
        doc = "Called as it begins.",
        holds = "function",
        signature = "fun(boss: exile.Entity)",
        optional = true,
      },
    },
  },
})
exile.declare.field("monster", "rest", {
  doc = "Makes `behavior.boss` use its skills in turn, whatever their cooldowns, with this many seconds between them.",
  holds = "number",
  min = 0,
  max = 60,
  optional = true,
})
exile.declare.field("skill", "rest", {
  doc = "Replaces a boss's `rest` after it, as within a combination of blows.",
  holds = "number",
  min = 0,
  max = 60,
  optional = true,
})
exile.declare.event("phase_begun", {
  doc = "A boss has gone into its next phase.",
  fields = {
    boss = { doc = "The boss.", holds = "entity" },
    phase = { doc = "Its place among the `phases`.", holds = "integer" },
  },
})

-- A boss that cannot get within range of a move for this long goes on to the next.
local CHASE_SECONDS = 2
local PURSUIT_GAP = 1

exile.define.skill("phase_roar", {
  name = "Roar",
  wind_up = 0.7,
  recover = 0.7,
  rest = 0.4,
  gesture = "roar",
  purpose = "other",
  visual = "roar",
})

---@param boss exile.Entity
---@param phases exile.MonsterPhases[]
---@return integer
local function due_phase(boss, phases)
  local due = 0
  for index, phase in ipairs(phases) do
    local has_begun = index <= (boss.data.phase or 0) and phase.is_due
    if has_begun or boss.life < boss.max_life * phase.below or phase.is_due and phase.is_due(boss) then
      due = index
    end
  end
  return math.max(due, math.min(boss.data.least_phase or 0, #phases))
end

---Brings a boss into the phase that is due.
---@param boss exile.Entity
---@return exile.MonsterPhases? phase
---@return boolean is_new
local function update_phase(boss)
  local phases = boss.definition.phases
  local index, previous = due_phase(boss, phases), boss.data.phase or 0
  boss.data.phase = index
  for other = 1, index ~= previous and #phases or 0 do
    local effect = phases[other].effect
    if effect and other > index then
      boss:remove_effect(effect)
    elseif effect then
      boss:add_effect(effect)
    end
  end
  for other = previous + 1, index do
    if phases[other].on_begin then
      exile.try(phases[other].on_begin, boss)
    end
    exile.emit("phase_begun", { boss = boss, phase = other })
  end
  return phases[index], index > previous
end

---@param boss exile.Entity
---@param enemy exile.Entity
---@param skills string[]
local function take_turn(boss, enemy, skills)
  local data = boss.data
  local waited = boss.zone.time - (data.rests_until or boss.zone.time)
  local skill = exile.get.skill(skills[(data.move or 0) % #skills + 1])
  if waited >= 0 and boss:distance_to(enemy) + boss.radius <= skill.range then
    data.move = (data.move or 0) + 1
    data.rests_until = boss.zone.time + skill.wind_up + skill.recover + (skill.rest or boss.definition.rest)
    boss:set_cooldown(skill.id, 0)
    boss:use_skill(skill.id, enemy.at)
    return
  elseif waited >= CHASE_SECONDS or not data.rests_until then
    data.move = (data.move or 0) + (data.rests_until and 1 or 0)
    data.rests_until = boss.zone.time
  end
  boss:follow(enemy, waited < 0 and PURSUIT_GAP or 0.2)
end

---A monster whose skills follow its `phases`. It goes for the master of minions, which therefore cannot keep it busy.
---Without a `rest` it is a brawler, and opens each phase with that phase's last skill.
---@param boss exile.Entity
---@param enemy exile.Entity?
return function(boss, enemy)
  local zone = boss.zone
  if boss:stacks("base:dormant") > 0 or boss:stacks("base:rising") > 0 then
    return
  end
  local is_sealed_in = zone.data.boss == boss and arena.is_on(zone)
  if is_sealed_in and not (enemy and enemy.kind == "hero") then
    local heroes = zone:entities({ kind = "hero", near = boss.at, within = 32, enemies_of = boss })
    for _, hero in ipairs(heroes) do
      enemy = arena.holds(zone, hero.at) and hero or enemy
    end
  end
  local master = enemy and enemy.master
  if master and master.kind == "hero" and boss:is_enemy_of(master) and master:sees(boss) then
    enemy = master
  end
  local phase, is_new = update_phase(boss)
  local skills = phase and #phase.skills > 0 and phase.skills or nil
  local has_rest = boss.definition.rest ~= nil
  if enemy and phase and is_new then
    zone:notify(phase.says)
    zone:play("phase", boss.at, 3)
    if has_rest then
      boss.data.move, boss.data.rests_until = 0, zone.time + 1.8
      boss:use_skill("base:phase_roar", enemy.at)
      return
    elseif skills then
      boss:attack(skills[#skills], enemy)
      return
    end
  end
  if enemy and has_rest and (skills or boss.definition.skills)[1] then
    boss.data.quarry = enemy
    take_turn(boss, enemy, skills or boss.definition.skills)
  elseif enemy or not is_sealed_in then
    behavior.brawler(boss, enemy, skills)
  end
end
