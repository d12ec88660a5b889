-- Which deaths are worth experience, loot and draught charges.

local rewards = {}

---Whether a monster is an enemy in its own right, and not a friend or something that was summoned.
---@param monster exile.Entity
---@return boolean
function rewards.is_worth_anything(monster)
  return monster.definition ~= nil and not (monster.friendly or monster.master or monster.data.is_summoned)
end

return rewards
