---The names `prefix_1` to `prefix_count`, as the art numbers the variants of a model.
---@param prefix string
---@param count integer
---@return string[]
return function(prefix, count)
  local names = {}
  for index = 1, count do
    names[index] = prefix .. "_" .. index
  end
  return names
end
