import type { Messages } from './table'

// A line is a paragraph, and `backticks` mark code. The figures in the text are those of core/trace/lesson-plans.ts.
export const LESSON_TEXTS = {
  'learn.1.name': ['Breadth-first search', '广度优先搜索'],
  'learn.1.idea': [
    'The tank starts facing up. Each turn, move and shot costs 1, and we want the cheapest way to the star. Start with an easier question: how few moves will do?\nBreadth-first search (BFS) keeps a first-in, first-out queue. It takes out the head, and adds the neighbours that it has not seen. So cells come out nearest first, and the star comes out with the fewest moves.\nBut fewest is not cheapest. A brick takes 1 shot and steel takes 2, and BFS counts both as one move, like open ground.',
    '坦克出发时朝上，转向、前进一格、开炮各消耗 1，求到达星星的最小消耗。先看一个简单些的问题：最少要前进几步？\n广度优先搜索（BFS）借助一个先进先出的队列：起点先入队，此后每次让队首出队，再把它尚未访问的相邻格依次入队。这样，格子总是按步数由少到多出队，星星出队时就得到了最少步数。\n但步数最少不等于消耗最小。穿过砖块要先开 1 炮，穿过钢墙要先开 2 炮，BFS 却把它们和空地一样算作一步。',
  ],
  'learn.1.notes': [
    'The first line of input holds the numbers of rows and columns: split it at the space. Read each row after it as a string: `T` is the tank, `X` the star, `.` ground, `B` brick, `S` steel, `R` river and `#` rock. (x, y) is column x of row y, `map[y][x]`, from (0, 0) at the top left.\nNumber up, right, down and left 0 to 3, with `dx = {0, 1, 0, -1}` and `dy = {-1, 0, 1, 0}`. The neighbour towards d is `(x + dx[d], y + dy[d])`. Check that it is on the map before you read it. The pseudocode tries the four in another order; any order will do.\nEvery cell can be entered except river and rock. `dist` holds the distance from the start.',
    '输入的第一行是行数和列数，按空格拆开即可。其后每行读成一个字符串：`T` 坦克，`X` 星星，`.` 空地，`B` 砖块，`S` 钢墙，`R` 河水，`#` 岩石。(x, y) 表示第 x 列、第 y 行，即 `map[y][x]`，左上角是 (0, 0)。\n把上、右、下、左编号为 0～3，令 `dx = {0, 1, 0, -1}`，`dy = {-1, 0, 1, 0}`，则方向 d 上的相邻格为 `(x + dx[d], y + dy[d])`。要先判断是否越界，再读地图。伪代码尝试四个方向的顺序与编号不同，按什么顺序都可以。\n除河水和岩石外，其余格子都可以进入。数组 `dist` 记录从起点到各格的步数。',
  ],

  'learn.2.name': ['The priority queue', '优先队列'],
  'learn.2.idea': [
    'Leave turns aside for this lesson, and give walls their price. Entering a cell costs its shots plus 1 for the move: 1 for ground, 2 for brick and 3 for steel.\nNow what goes in first may not be cheapest, so use a priority queue, which always gives up its cheapest entry. A dear cell waits while cheaper ways are tried. When the star comes out, all that still waits costs at least as much, so no cheaper route is left.\nA cell costs the same from every side, so the first way into it is its cheapest. That will not hold once turns count.',
    '本课暂不计转向，先把开炮算进去。进入一格的消耗等于所需的炮数加上前进的 1：空地为 1，砖块为 2，钢墙为 3。\n各步的消耗不再相等，先入队的未必消耗小，因此要把普通队列换成优先队列：不论入队先后，每次都让消耗最小的元素出队。星星出队时，队列中其余元素的消耗都不比它小，也就不可能再有更省的路线。\n这里，无论从哪边进入一格，消耗都一样，所以先到的走法一定最省。计入转向以后，这一点就不成立了。',
  ],
  'learn.2.notes': [
    'Never change the map. A best route enters no cell twice, and firing from afar saves nothing, so pay for a wall as you enter it.\nUse `heapq` in Python, `PriorityQueue` in Java, or `priority_queue` with `greater` in C++. Scanning a list for its least is too slow on a large map.\nThe C# 5 that comes with Windows has no `PriorityQueue`. Use a `SortedSet<long>` from `System.Collections.Generic`. Give each cell a number, `id = y * columns + x`, and pack it with the cost into one number:',
    '搜索时不要修改地图。最优路线不会重复经过同一格，远处开炮也不比贴着墙开炮更省，所以进入墙所在的格子时加上炮数即可。\n优先队列在 Python 中用 `heapq`，Java 用 `PriorityQueue`，C++ 用带 `greater` 的 `priority_queue`。每次遍历列表找最小值，在大地图上会超时。\nWindows 自带的 C# 5 没有 `PriorityQueue`，可以用 `System.Collections.Generic` 中的有序集合 `SortedSet<long>` 代替。给格子编号 `id = y * 列数 + x`，再把消耗和编号合成一个整数，消耗小的自然排在前面：',
  ],
  'learn.2.sample': [
    'var queue = new SortedSet<long>();\n// Add. An id is under 1000000.\n// Without the L it overflows.\nqueue.Add(cost * 1000000L + id);\n// Take out, while queue.Count > 0.\nlong least = queue.Min;\nqueue.Remove(least);\nint u = (int)(least % 1000000);',
    'var queue = new SortedSet<long>();\n// 入队（id 小于 1000000）\n// L 不能省，否则乘积会溢出\nqueue.Add(cost * 1000000L + id);\n// 出队（queue.Count > 0 时）\nlong least = queue.Min;\nqueue.Remove(least);\nint u = (int)(least % 1000000);',
  ],

  'learn.3.name': ['States and facings', '状态与朝向'],
  'learn.3.idea': [
    "Now count turns: 1 if the move is not the way the tank faces, even for turning round, and otherwise 0. The coursework that this game remakes kept the last lesson's method, and just added the turn to each move's cost. The first arrival still wins: a cell is closed, never to be tried again, as soon as it goes in.\nSix cells defeat that method. Two ways reach (1, 1) at cost 4, one facing right and one facing down, which saves the last turn. Only the first to arrive is kept. Take (0, 1) out before (1, 0), and the answer is 6 instead of 5.\nTwo changes mend it. Search over states (x, y, facing), and close a state only when it comes out, since until then a cheaper way may turn up. That is Dijkstra's algorithm. Switch to it, and watch (1, 2, ↓) fall from 6 to 5.",
    '现在计入转向：前进方向与当前朝向不同，转向消耗为 1（掉头也是 1），相同则为 0。本游戏源自一份课程作业，那份作业沿用上一课的算法，只在每步的消耗里加上转向，仍然“先到先得”：格子一入队就关闭（标记为已访问），以后不再考虑。\n六个格子就能让这种算法出错。到 (1, 1) 有两种走法，消耗都是 4，一种朝右，一种朝下，朝下的可以少转一次向，算法却只保留先到的一种。让 (0, 1) 先于 (1, 0) 出队，就会得到 6，而正确答案是 5。\n需要改两处。第一，搜索的对象不是格子，而是状态 (x, y, 朝向)。第二，状态出队时才关闭，因为出队之前还可能找到更省的走法。这就是 Dijkstra 算法。切换过去，可以看到 (1, 2, ↓) 的消耗由 6 更新为 5。',
  ],
  'learn.3.notes': [
    'Give `dist` and the closed marks a place for each state, rows × columns × 4 in all: `id = (y * columns + x) * 4 + facing`. Back again, `facing = id % 4`, `x = id / 4 % columns` and `y = id / 4 / columns`. The tank starts facing up, which is 0. For ∞, 1000000000 will do.\nWhen a state gets cheaper, just add it again. Its old entry comes out later, finds it closed, and is skipped. The first state to come out on the star gives the answer, whatever its facing.',
    '`dist` 和关闭标记都要按状态来存，数组长度为行数 × 列数 × 4。状态的编号可取 `id = (y * 列数 + x) * 4 + 朝向`；反过来，`朝向 = id % 4`，`x = id / 4 % 列数`，`y = id / 4 / 列数`。出发时朝上，朝向为 0。∞ 取 1000000000 即可。\n`dist` 变小时直接再入队一次，不必删除旧记录：旧记录出队时，该状态已经关闭，会被跳过。星星处第一个出队的状态就是答案，朝向不限。',
  ],

  'learn.4.name': ['Printing the route', '输出路线'],
  'learn.4.idea': [
    "We have the cost, but what are the actions? A copy of the whole path in each entry runs out of time and memory on a large map.\nKeep only each state's parent: whenever `dist[v]` falls, note the state u that it came from. Once the star is out, follow the parents back to the start. That meets the moves last to first, so push each move's actions on a stack, which gives back the last one first, and pop them to print.",
    '求出了最小消耗，怎样得到具体的动作序列？如果队列中的每个元素都复制一份完整的路线，地图一大，时间和内存都不够用。\n其实每个状态只需记住它的前驱，即它是从哪个状态走来的：每次更新 `dist[v]`，同时令 `prev[v] = u`。星星出队后，沿前驱一路回溯到初始状态。回溯的顺序与行驶的顺序相反，所以要借助后进先出的栈：每一段动作先入栈，最后依次出栈输出。',
  ],
  'learn.4.notes': [
    'The next states and their costs are those of lesson 3. A move from the parent to v has three parts. First, if their facings differ, the letter of v\'s facing, `"URDL"[facing]`. Then an `F` for each shot at v\'s cell. Last, `M`. Turning right into steel is `RFFM`.\nReverse the pieces, not the letters within them. Use a loop, since recursion can overflow on a long route, and join with a `StringBuilder` or the like. In C#, that needs `using System.Text;`, and the stack is a `Stack<string>`, with `Push` and `Pop`.\nPrint the cost on one line and the letters on the next, and nothing else. With no route, print only `-1`.',
    '后继 v 及其消耗 c 的求法与第 3 课相同。从前驱走到 v 的一段动作分三部分：若两者朝向不同，先写 v 的朝向字母 `"URDL"[朝向]`；再按 v 所在格的炮数写 `F`（砖块 1 个，钢墙 2 个）；最后写 `M`。例如转向右方并穿过钢墙，就是 `RFFM`。\n要颠倒的是各段的顺序，段内的字母不能颠倒。路线可能很长，回溯请用循环而不用递归，拼接请用 `StringBuilder` 之类。在 C# 中，使用 `StringBuilder` 要先写 `using System.Text;`；栈用 `Stack<string>`，`Push` 入栈，`Pop` 出栈。\n第一行输出消耗，第二行输出动作序列，不要输出任何提示或调试信息。无法到达时只输出 `-1`。',
  ],

  'learn.5.name': ['A* and larger states', 'A* 与状态扩充'],
  'learn.5.idea': [
    "Dijkstra's algorithm spreads every way, even away from the star. A* orders the queue by g + h, where g is the cost so far, `dist`, and h estimates the rest. Here h is the moves and turns still needed on an empty map. It never exceeds the true remaining cost, and no move makes g + h smaller, so the answer stays exact. Run both to the end, and compare how many states come out.\nNow suppose that there is only one shell. The tank reaches (3, 1, →) at cost 5 through the brick, or at cost 8 round it. The search keeps the 5, but only the 8 has a shell for the last wall. A state must hold all that affects what comes next, so it becomes (x, y, facing, shells left).\nLikewise, with a second star it must hold which stars are taken, and which walls are broken, since the tank may come back through them.",
    'Dijkstra 算法向四面八方扩展，背离星星的方向也不例外。A* 算法改按 g + h 从小到大出队，其中 g 是已有的消耗（即 `dist`），h 是对剩余消耗的估计，称为启发函数。这里的 h 取空地图上还需的前进和转向次数。h 不会大于实际的剩余消耗，而且每走一步，g + h 都不会变小，所以结果仍然最优。把两种算法都运行到结束，比较出队的次数。\n再假设只有 1 发炮弹。到达 (3, 1, →)，打穿砖块的消耗是 5，绕行是 8。搜索只会保留 5，可是只有绕行才留得下炮弹，打穿最后一堵墙。可见，凡是影响后续走法的信息都必须放进状态，这时的状态应是 (x, y, 朝向, 剩余炮弹数)。\n同理，有两颗星星时，状态还要记录哪些星星已经拿到；坦克可能原路返回，所以还要记录哪些墙已被打穿。',
  ],
  'learn.5.notes': [
    "Lessons 3 and 4 are enough to pass the checker's Tank War problem. For A*, `h = |x - starX| + |y - starY|` also works. Keep g in `dist`; only the queue uses g + h.",
    '只用第 3、4 课的算法，就能通过“坦克大战最短路”的全部测试。若想写 A*，h 也可以简单地取曼哈顿距离 `|x - 星星x| + |y - 星星y|`。注意 `dist` 里存的仍是 g，g + h 只用来给队列排序。',
  ],
} as const satisfies Messages
