// What LeetCode supplies to JavaScript, besides lodash. The build makes one file of it.
export { Deque } from "@datastructures-js/deque";
export { MaxPriorityQueue, MinPriorityQueue, PriorityQueue } from "@datastructures-js/priority-queue";
export { Queue } from "@datastructures-js/queue";
