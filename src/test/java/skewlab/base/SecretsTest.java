package skewlab.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://db/x?user=bob&password=hunter2&ssl=true",
        "jdbc:sqlserver://db;PWD={hunter2;x};a=b",
        "jdbc:oracle:thin:scott/hunter2@db:1521",
        "s3a://AKID:hunter2/with+slash@bucket/path",
        "postgres://bob:p@hunter2@db/x",
        "wasbs://c@a.net/x?sv=1&sig=hunter2%3D",
        "https://b/x?X-Amz-Signature=hunter2",
        "SET fs.azure.account.key.store.dfs.core.windows.net=hunter2",
        "OPTIONS (password 'a hunter2', user 'bob')",
        "{\"api_key\": \"hunter2\"}",
        "Map(sfPassword -> hunter2)",
        "Authorization: Bearer hunter2",
        "Filter (api_token#12 = hunter2)",
        "EqualTo(api_token,hunter2)",
        "AccountName=a;AccountKey=hunter2==;x=y",
        "--password hunter2",
        "bad eyJhbGciOiJI.hunter2.abc",
        "-----BEGIN RSA PRIVATE KEY-----\nhunter2\n-----END"
      })
  void masks(String text) {
    assertThat(Secrets.mask(text)).doesNotContain("hunter2").contains(Secrets.MASK);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SortMergeJoin [token#1], [token#2], Inner",
        "Filter (token_id#1L = token_id#7L)",
        "ReadSchema: struct<password:string,token:decimal(7,2),secret:array<int>,n:int>",
        "HashAggregate(keys=[token#3], functions=[count(1)])",
        "abfss://container@account.dfs.core.windows.net/x",
        "Exchange hashpartitioning(token#1, 200)",
        "http://host:4040/jobs by a@b.c"
      })
  void leavesColumnsAndAddresses(String text) {
    assertThat(Secrets.mask(text)).isEqualTo(text);
  }
}
