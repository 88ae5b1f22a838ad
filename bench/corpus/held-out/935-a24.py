class Solution:
    def knightDialer(self, n: int) -> int:
        pad = {'1':'68','2':'79','3':'48','4':'039','5':'','6':'017','7':'26','8':'13','9':'24','0':'46'}
        numbers = [str(d) for d in range(10)]
        size = 1
        while size != n:
            longer = set()   # set so no duplicates
            for num in numbers:
                for ch in pad[num[-1]]:
                    longer.add(num + ch)
            numbers = list(longer)
            size += 1
        #print(numbers)
        return len(numbers) % (10**9 + 7)
