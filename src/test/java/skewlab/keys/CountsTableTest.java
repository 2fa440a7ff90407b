package skewlab.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import skewlab.base.BadInputException;
import skewlab.shuffle.Murmur3;

class CountsTableTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        >>> top.show()
        +-------+--------+
        |account|count(1)|
        +-------+--------+
        |   null|    4000|
        | Zürich|    1200|
        +-------+--------+
        only showing top 2 rows

        >>>\
        """,
        "account,count,remark\nNULL,4000,seen\n\033[32mZürich\033[0m,1200,\n",
        "account,count\n,4000\nZürich,1200\n",
        "\uFEFFaccount;Count\r\nNULL;4.000\r\nZürich;1.200\r\n;\r\n",
        "account\tcnt\nZürich\t1,200\nnull\t4,000",
        """
        Top keys of last night

        rows,account
        4000,NULL
        "1,200",Zürich
        5200,Total

        Exported on Monday\
        """,
        ",account,count\n0,,4000.0\n1,Zürich,1200.0\n"
      })
  void readsTheSameKeysFromEveryForm(String text) {
    CountsTable table = CountsTable.parse(text);

    assertThat(table.keyNames()).containsExactly("account");
    assertThat(table.keys())
        .containsExactly(
            new CountsTable.Entry(KeyValue.allNull(1), 4000),
            new CountsTable.Entry(KeyValue.of("Zürich"), 1200));
    assertThat(table.totalRows()).isEmpty();
  }

  @Test
  void takesAQuotedNullForText() {
    assertThat(CountsTable.parse("k,count\n\"NULL\",3\n\"\",2\nNULL,1").keys())
        .extracting(entry -> entry.value().label())
        .containsExactly("'NULL'", "''", "NULL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "k;count;pct\na;300;30\nb;25;2,5",
        "k,count,share\na,300,0.3\nb,25,0.025",
        "k,count,% of rows\na,300,30%\nb,25,2.5%"
      })
  void worksTheTotalOutFromShares(String text) {
    assertThat(CountsTable.parse(text).totalRows()).hasValue(1000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "k,name/a,b | No column of row counts",
        "k,count/a,4.83E+07 | Line 2 has \"4.83E+07\"",
        "k,count/a,1/a,2 | Line 3 lists a a second time",
        "k,count/a,1/b,c,2 | Line 3 has 3 cells",
        "k,count | no rows"
      })
  void saysWhatIsWrong(String lines, String message) {
    assertThatThrownBy(() -> CountsTable.parse(lines.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"string, 7", "int, 13", "long, 193"})
  void placesAKeyByItsType(String type, int partition) {
    assertThat(
            Murmur3.partitionOf(
                CountsTable.parse("k,count\n-1,5").toProfile(type).topKeys().get(0).hash(), 200))
        .isEqualTo(partition);
  }
}
